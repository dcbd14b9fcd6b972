// `inert` restyles all that it covers, which takes a slow phone 100 ms and more for a page. So it goes in short tasks.
import { onAbort, scopedTimeout } from '../helpers/scope';
import { endTask } from '../scheduler';
import { PIECE_ELEMENTS, sizeOf, sleep, wake } from './inert-pieces';
import type { InertQueue } from './types';

const TASK_MS = 15;
/** A screen reader gives no input, so the rest is done in one go after this long. */
const DEADLINE_MS = 800;
/** A page that went inert within this time gains nothing by coming back in pieces. */
const CHEAP_MS = 25;
/** What follows such input must find the page as it is meant to be. */
const INPUT = ['keydown', 'pointerdown', 'pointermove'];

const toWake = new Set<Element>();
const toSleep: Generator<Element>[] = [];
let working: AbortController | undefined;
/** Since the page last began to go inert. */
let spentMs = 0;

function wakePiece(piece: Element): Element {
  toWake.delete(piece);
  for (const child of wake(piece)) toWake.add(child);
  return piece;
}

/** The loop also meets the children that it adds. */
function wakeAhead(isUrgent: (piece: Element) => boolean) {
  for (const piece of toWake) if (isUrgent(piece)) wakePiece(piece);
}

function isOnScreen(piece: Element): boolean {
  const { top, bottom } = piece.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Gives the element that it changed, or nothing when all is done. */
function step(): Element | undefined {
  const [first] = toWake;
  if (first) return wakePiece(first);
  for (; toSleep[0]; toSleep.shift()) {
    const { value } = toSleep[0].next();
    if (value) return value;
  }
}

function finish() {
  while (step());
  working?.abort();
  working = undefined;
}

/** Makes a piece's worth of changes, and has them restyled now, within this task's time. Says if more are waiting. */
function changePiece(): boolean {
  let changed: Element | undefined;
  for (let count = 0; count < PIECE_ELEMENTS; count += sizeOf(changed)) {
    changed = step();
    if (!changed) return false;
  }
  getComputedStyle(changed as Element).getPropertyValue('display');
  return true;
}

async function work(signal: AbortSignal) {
  const deadline = performance.now() + DEADLINE_MS;
  // All in one task: the browser picks the target of a swipe before any listener could wake it.
  wakeAhead(isOnScreen);
  for (await endTask(); !signal.aborted; await endTask()) {
    const start = performance.now();
    let hasMore: boolean;
    do hasMore = changePiece();
    while (hasMore && performance.now() - start < TASK_MS);
    spentMs += performance.now() - start;
    if (!hasMore || start > deadline) finish();
  }
}

/** Scripts move the focus into the page as a layer closes, and no event tells of an inert element that refuses it. */
function wakeForFocus(signal: AbortSignal) {
  const { prototype } = HTMLElement;
  const { focus } = prototype;
  function wakeAndFocus(this: HTMLElement, options?: FocusOptions) {
    wakeAhead((piece) => piece.contains(this));
    focus.call(this, options);
  }
  prototype.focus = wakeAndFocus;
  onAbort(signal, () => {
    if (prototype.focus === wakeAndFocus) prototype.focus = focus;
  });
}

function startWork() {
  if (working) return;
  const { signal } = (working = new AbortController());
  for (const type of INPUT) addEventListener(type, finish, { capture: true, signal });
  if (toWake.size) wakeForFocus(signal);
  // A timer, unlike the end of a task, lets the answer to the visitor's press be painted first.
  scopedTimeout(() => work(signal), 0, signal);
}

function release(element: Element) {
  if (!toWake.size) finish();
  if (spentMs <= CHEAP_MS) return element.removeAttribute('inert');
  toWake.add(element);
  startWork();
}

/** For a layer that stays in the page while it is closed. It wakes at once, and goes inert after the page has woken. */
export function setInert(element: Element, isInert: boolean): void {
  if (isInert && working) return void toSleep.push(sleep(element));
  finish();
  element.toggleAttribute('inert', isInert);
}

export const inertQueue: InertQueue = {
  finish,
  hold(element, signal) {
    if (!working) spentMs = 0;
    toSleep.push(sleep(element));
    startWork();
    onAbort(signal, () => release(element));
  },
};
