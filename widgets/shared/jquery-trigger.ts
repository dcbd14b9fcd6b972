import { loadedJQuery } from '../../adapters/page/page-jquery';
import { JQUERY_LOADED } from '../../adapters/platform/late-scripts';
import { onAbort } from '../../core/helpers/scope';

type Handler = (event: {
  isTrigger?: number;
  isDefaultPrevented(): boolean;
  preventDefault(): void;
  target: Element;
}) => void;

interface JQuery {
  (root: Document): Record<'on' | 'off', (type: string, handler: Handler) => void>;
  event: { triggered?: string };
}

/** jQuery's `trigger` reaches only jQuery's own handlers. If none of them objects, this fires the real event on `element`. */
export function relayTrigger(element: Element, type: string, signal: AbortSignal): void {
  const jQuery = loadedJQuery() as JQuery | undefined;
  if (!jQuery?.event) {
    addEventListener(JQUERY_LOADED, () => relayTrigger(element, type, signal), { signal });
    return;
  }
  const relay: Handler = (event) => {
    if (!event.isTrigger || event.target !== element || event.isDefaultPrevented()) return;
    event.preventDefault();
    // jQuery's own way to keep its handlers from hearing the event twice.
    jQuery.event.triggered = type;
    element.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
    jQuery.event.triggered = undefined;
  };
  jQuery(document).on(type, relay);
  onAbort(signal, () => jQuery(document).off(type, relay));
}
