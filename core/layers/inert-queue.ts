// `inert` restyles all that it covers, which takes a slow phone 100 ms and more for a page. So it can go in pieces.
import { all } from '../helpers/dom';
import { onAbort } from '../helpers/scope';
import { endTask } from '../scheduler';
import type { InertQueue } from './types';

const PIECE_ELEMENTS = 50;
const TASK_MS = 15;
/** A screen reader gives no input, so the rest is done in one go after this long. */
const DEADLINE_MS = 800;
/** A page that went inert within this time gains nothing by coming back in pieces. */
const CHEAP_MS = 25;
/** Such input must find the page as it is meant to be. */
const INPUT = ['keydown', 'pointerdown', 'pointermove'];

const toWake = new Set<Element>();
const toSleep: Generator<Element>[] = [];
let isWorking = false;
let isClosing = false;
/** On the latest run of changes. */
let spentMs = 0;

/** Only HTML takes the attribute, and what has it for a reason of its own keeps it. */
const canTakeOver = (child: Element) => child instanceof HTMLElement && !child.hasAttribute('inert');
const sizeOf = (element: Element) => all('*', element).length + 1;
const piecesOf = (element: Element) =>
  sizeOf(element) > PIECE_ELEMENTS ? [...element.children].filter(canTakeOver) : [];

/** Passing the attribute between an element and its children restyles nothing further down. */
function handOver(element: Element, pieces: Element[], isInert: boolean) {
  element.toggleAttribute('inert', isInert);
  for (const piece of pieces) piece.toggleAttribute('inert', !isInert);
}

function* sleep(element: Element): Generator<Element> {
  const pieces = piecesOf(element);
  for (const piece of pieces) yield* sleep(piece);
  handOver(element, pieces, true);
  yield element;
}

function wake(element: Element): Element {
  const pieces = piecesOf(element);
  handOver(element, pieces, false);
  toWake.delete(element);
  for (const piece of pieces) toWake.add(piece);
  return element;
}

/** Gives the element that it changed, or nothing when all is done. */
function step(): Element | undefined {
  const [first] = toWake;
  if (first) return wake(first);
  for (; toSleep[0]; toSleep.shift()) {
    const { value } = toSleep[0].next();
    if (value) return value;
  }
}

function finish() {
  while (step());
  isWorking = false;
  for (const type of INPUT) removeEventListener(type, finish, true);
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

async function work() {
  const deadline = performance.now() + DEADLINE_MS;
  for (;;) {
    const start = performance.now();
    let hasMore: boolean;
    do hasMore = changePiece();
    while (hasMore && performance.now() - start < TASK_MS);
    spentMs += performance.now() - start;
    if (!hasMore || start > deadline) return finish();
    await endTask();
  }
}

function startWork() {
  if (isWorking) return;
  isWorking = true;
  spentMs = 0;
  for (const type of INPUT) addEventListener(type, finish, true);
  // A timer, unlike the end of a task, lets the answer to the visitor's press be painted first.
  setTimeout(work);
}

/** It takes effect at once, unless a gradual closing is under way. Only that puts off a waking. */
export function setInert(element: Element, isInert: boolean): void {
  if (isInert && isWorking) toSleep.push(sleep(element));
  else if (isClosing) toWake.add(element);
  else {
    finish();
    element.toggleAttribute('inert', isInert);
  }
}

/** For a closing after which no script will move the focus into the page, part of which may stay inert for a moment. */
export function closeGradually(close: () => void): void {
  finish();
  isClosing = spentMs > CHEAP_MS;
  if (isClosing) startWork();
  try {
    close();
  } finally {
    isClosing = false;
  }
}

export const inertQueue: InertQueue = {
  finish,
  hold(element, signal) {
    startWork();
    setInert(element, true);
    onAbort(signal, () => setInert(element, false));
  },
  wakeAhead(element) {
    for (const piece of toWake) if (piece.contains(element)) wake(piece);
  },
};
