import { readAttribute, toNumber } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { childController, onAbort, scopedAttribute, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { Log, WidgetContext } from '../../../core/types';
import { HEADERS, isPinned } from '../shared/headers';
import { whenSettled } from '../shared/settled';
import { watchSizes } from '../shared/sizes';
import { addSecondLogo, labelRows } from './mini';
import css from './scrolled-header.css?text';

const DEFAULT_FACTOR = 0.5;
/** The header changes back this much higher up than it changed, so that a resting finger cannot make it flicker. */
const HYSTERESIS = 16;

/** The pane whose scrolling the header responds to. Nothing stands for the window. */
function readPane(header: HTMLElement): Element | undefined {
  if (!header.hasAttribute('data-scrollable-target')) return;
  const selector = readAttribute(header, 'data-scrollable-target');
  if (!selector) throw new Error('data-scrollable-target is empty');
  const target = document.querySelector(selector);
  if (!target) throw new Error(`data-scrollable-target names ${selector}, which is not on the page`);
  return !target.matches('html,body') && /auto|scroll/.test(getComputedStyle(target).overflowY) ? target : undefined;
}

function readFactor(header: HTMLElement, log: Log): number {
  const written = readAttribute(header, 'data-scrollable-target-threshold');
  const factor = toNumber(written ?? DEFAULT_FACTOR) ?? -1;
  if (factor < 0) log.warn(`data-scrollable-target-threshold must be a number from 0 up, not ${written}`);
  return factor < 0 ? DEFAULT_FACTOR : factor;
}

/** A header in the flow keeps its room as it shrinks, or the page would move and undo the change. */
function keepRoom(frame: HTMLElement, resting: { height: number; position: string }, signal: AbortSignal) {
  const height = `${resting.height}px`;
  if (resting.position === 'sticky') {
    const spacer = create('div');
    spacer.style.height = height;
    frame.before(spacer);
    onAbort(signal, () => spacer.remove());
    scopedStyle(frame, signal, 'position', 'fixed');
    scopedStyle(frame, signal, 'width', '100%');
  } else if (!/fixed|absolute/.test(resting.position)) {
    scopedStyle(frame, signal, 'min-height', height);
  }
}

export default async function mount(header: HTMLElement, runtime: WidgetContext): Promise<void> {
  const { signal } = runtime;
  const pane = readPane(header);
  const factor = readFactor(header, runtime.log);
  const { effect, scroll } = await runtime.load('signals');
  if (signal.aborted) return;
  const frame = header.closest<HTMLElement>(HEADERS) ?? header;
  let resting = { height: 0, position: '' };
  let threshold = Infinity;
  let position = 0;
  let scrolled: AbortController | undefined;
  /** Lasts until the header has grown back. Measured half way, it would get a lower threshold and shrink again. */
  let offRest: AbortController | undefined;

  function shrink(until: AbortSignal) {
    if (!offRest) {
      offRest = childController(signal);
      keepRoom(frame, resting, offRest.signal);
    }
    if (header.id !== 'flex-header') return scopedClass(header, until, 'scroll-responder_set');
    scopedAttribute(header, until, 'data-scrolling', 'true');
    if (/fixed|sticky/.test(resting.position)) scopedAttribute(header, until, 'data-fixed', 'true');
  }

  function comeToRest() {
    if (scrolled) return;
    offRest?.abort();
    offRest = undefined;
    runtime.scheduler.frame(measure, signal);
  }

  function update() {
    if (scrolled && position < Math.max(threshold - HYSTERESIS, threshold / 2)) {
      scrolled.abort();
      scrolled = undefined;
      whenSettled(header, () => comeToRest, runtime);
    } else if (!scrolled && position >= threshold) {
      scrolled = childController(signal);
      shrink(scrolled.signal);
    }
  }

  function measure() {
    if (offRest) return;
    const { height } = frame.getBoundingClientRect();
    const bottom = header.getBoundingClientRect().bottom + (isPinned(frame) || pane ? 0 : scrollY);
    // A header at the foot of the window goes by its own height.
    const reach = isPinned(frame) && bottom - height / 2 > innerHeight / 2 ? height : bottom;
    threshold = height ? Math.max(1, reach * factor) : Infinity;
    resting = { height, position: getComputedStyle(frame).position };
    runtime.scheduler.frame(() => update, signal);
  }

  function moveTo(top: number) {
    position = top;
    update();
  }

  runtime.addStyle(css);
  // A saved copy of a page may have been saved half way down.
  header.classList.remove('scroll-responder_set');
  header.removeAttribute('data-scrolling');
  labelRows(header, signal);
  addSecondLogo(header, runtime);
  watchSizes([frame], measure, signal);
  if (pane) pane.addEventListener('scroll', () => moveTo(pane.scrollTop), { passive: true, signal });
  else effect(() => moveTo(scroll.value), signal);
}
