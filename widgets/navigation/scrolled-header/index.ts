import { readAttribute, toNumber } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { onAbort, scopedAttribute, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { Log, WidgetContext } from '../../../core/types';
import { HEADERS } from '../shared/headers';
import { DEFAULT_FACTOR, followScrolling, type Resting } from './follow';
import { addSecondLogo, labelRows } from './mini';
import css from './scrolled-header.css?text';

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
function keepRoom(frame: HTMLElement, resting: Resting, signal: AbortSignal) {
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

export default function mount(header: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  const pane = readPane(header);
  const factor = readFactor(header, runtime.log);
  const frame = header.closest<HTMLElement>(HEADERS) ?? header;

  function mark({ position }: Resting, until: AbortSignal) {
    if (header.id !== 'flex-header') return scopedClass(header, until, 'scroll-responder_set');
    scopedAttribute(header, until, 'data-scrolling', 'true');
    if (/fixed|sticky/.test(position)) scopedAttribute(header, until, 'data-fixed', 'true');
  }

  runtime.addStyle(css);
  // A saved copy of a page may have been saved half way down.
  header.classList.remove('scroll-responder_set');
  header.removeAttribute('data-scrolling');
  labelRows(header, signal);
  addSecondLogo(header, runtime);
  followScrolling({ header, frame, pane, factor, mark, keepRoom }, runtime);
}
