import { create } from '../helpers/create';
import { all, isRendered } from '../helpers/dom';
import { childController, onAbort } from '../helpers/scope';

const FOCUSABLE =
  'a[href],button,input,select,textarea,summary,iframe,[controls],[tabindex],[contenteditable]:not([contenteditable=false])';

/** A group of radio buttons is entered at the one that is checked. */
const isPassedOver = (radio: HTMLInputElement, stops: HTMLInputElement[]) =>
  radio.type === 'radio' &&
  !radio.checked &&
  stops.some(({ name, form, checked }) => checked && name && name === radio.name && form === radio.form);

function tabStopsOf(part: HTMLElement): HTMLElement[] {
  const stops = [part, ...all(FOCUSABLE, part)].filter(
    (element) =>
      element.matches(FOCUSABLE) &&
      !element.matches('[tabindex^="-"],:disabled,[inert],[inert] *,details:not([open])>:not(summary) *') &&
      isRendered(element) &&
      getComputedStyle(element).visibility === 'visible',
  ) as HTMLInputElement[];
  const rank = ({ tabIndex }: HTMLElement) => (tabIndex > 0 ? tabIndex : Number.MAX_SAFE_INTEGER);
  return stops.filter((stop) => !isPassedOver(stop, stops)).sort((a, b) => rank(a) - rank(b));
}

/**
 * Sends Tab from the end of one part to the start of the next, round and round, until `signal` aborts. Only the browser
 * knows which stop is the last, in a date field, a frame or a shadow tree, so it moves the focus itself, onto a guard
 * that stands just outside the part for as long as that takes.
 */
export function loopTab(currentParts: () => HTMLElement[], signal: AbortSignal): void {
  let guarding: AbortController | undefined;

  function locate() {
    const parts = currentParts();
    const outermost = parts.filter((part) => !parts.some((other) => other !== part && other.contains(part)));
    return { parts: outermost, part: outermost.find((part) => part.contains(document.activeElement)) };
  }

  /** Stops that refuse the focus are passed over. */
  function focusFirstOf(stops: HTMLElement[]) {
    stops.some((stop) => {
      stop.focus();
      return stop.matches(':focus') || stop === document.activeElement;
    });
  }

  function leave(part: HTMLElement | undefined, parts: HTMLElement[], isBackward: boolean) {
    const at = part ? parts.indexOf(part) + (isBackward ? 0 : 1) : 0;
    const stops = [...parts.slice(at), ...parts.slice(0, at)].flatMap(tabStopsOf);
    focusFirstOf([...(isBackward ? stops.reverse() : stops), ...parts]);
  }

  function guard(part: HTMLElement, parts: HTMLElement[]) {
    guarding?.abort();
    const life = (guarding = childController(signal));
    for (const side of ['before', 'after'] as const) {
      const stop = create('span', { tabindex: '0', 'data-porchlight-guard': '' });
      Object.assign(stop.style, { position: 'fixed', top: '0' });
      stop.addEventListener('focus', () => leave(part, parts, side === 'before'));
      part[side](stop);
      onAbort(life.signal, () => stop.remove());
    }
    part.addEventListener('focusin', () => life.abort(), { signal: life.signal });
  }

  function onKey(event: KeyboardEvent) {
    if (event.key !== 'Tab' || event.defaultPrevented) return;
    const { part, parts } = locate();
    const focused = document.activeElement as HTMLElement;
    // Something opened above the layer, such as a captcha challenge, keeps its own order.
    if (!part && focused !== document.body) return;
    const stops = part ? tabStopsOf(part) : [];
    // Numbered stops come before all others in the document, and so before a guard.
    if (part && !stops.some(({ tabIndex }) => tabIndex > 0)) return guard(part, parts);
    event.preventDefault();
    const next = stops[stops.indexOf(focused) + (event.shiftKey ? -1 : 1)];
    if (next) next.focus();
    else leave(part, parts, event.shiftKey);
  }

  /** Keys pressed in a frame are not heard here. */
  function onEnteringFrame() {
    const { part, parts } = locate();
    if (part && document.activeElement?.matches('iframe')) guard(part, parts);
  }

  addEventListener('keydown', onKey, { signal });
  // Firefox names the frame as the active element only afterwards.
  addEventListener('blur', () => setTimeout(onEnteringFrame), { signal });
}
