import { onAbort } from '../../../core/helpers/scope';

/** Takes an element out of its place, if it has one, until `signal` aborts. */
export function borrow(element: Element, signal: AbortSignal): Element {
  const place = document.createComment('');
  element.replaceWith(place);
  onAbort(signal, () => place.replaceWith(element));
  return element;
}
