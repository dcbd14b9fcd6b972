// Moves `inert` over a tree one element at a time. The order of the moves is the queue's to choose.
import { all } from '../helpers/dom';

export const PIECE_ELEMENTS = 50;

export const sizeOf = (element: Element) => all('*', element).length + 1;

/** Where a child is inert already, as in a slider, the attribute has a meaning of its own. SVG does not take it. */
function piecesOf(element: Element): Element[] {
  const children = [...element.children];
  const staysWhole = sizeOf(element) <= PIECE_ELEMENTS || children.some((child) => child.hasAttribute('inert'));
  return staysWhole ? [] : children.filter((child) => child instanceof HTMLElement);
}

/** A slider that starts meanwhile, or a script that sets `inert`, writes an empty value. That is not ours to remove. */
const OURS = 'inert';

function hold(element: Element, isInert: boolean) {
  const value = element.getAttribute('inert');
  if (isInert) element.setAttribute('inert', value ?? OURS);
  else if (value === OURS) element.removeAttribute('inert');
}

/** Passing the attribute between an element and its children restyles nothing further down. */
function handOver(element: Element, pieces: Element[], isInert: boolean) {
  hold(element, isInert);
  for (const piece of pieces) hold(piece, !isInert);
}

/** Yields each element that it changes, from the leaves up. In the end only `element` has the attribute. */
export function* sleep(element: Element): Generator<Element> {
  const pieces = piecesOf(element);
  for (const piece of pieces) yield* sleep(piece);
  handOver(element, pieces, true);
  yield element;
}

/** Gives the children that are inert in its place. */
export function wake(element: Element): Element[] {
  const pieces = piecesOf(element);
  handOver(element, pieces, false);
  return pieces;
}
