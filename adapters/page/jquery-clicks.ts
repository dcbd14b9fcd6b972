import { widgets } from '../../generated/catalog';

interface ClickHook {
  /** Unless this answers false, `trigger` calls only jQuery's own handlers. */
  _default?(event: { target: Element }): unknown;
}

/** jQuery's `trigger('click')` really clicks anything but a link. This makes it click the links that are our controls. */
export function passOnLinkClicks(jQuery: object): void {
  const hook = (jQuery as { event?: { special: { click?: ClickHook } } }).event?.special.click;
  const own = hook?._default;
  if (own) {
    hook._default = (event) =>
      !widgets.some(({ controls }) => event.target.matches?.(`a:is(${controls},:not([href]))`)) && own(event);
  }
}
