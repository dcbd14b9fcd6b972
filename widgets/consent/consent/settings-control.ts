import { create } from '../../../core/helpers/create';
import { all, closestTo, isRendered } from '../../../core/helpers/dom';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';

const CONTROLS = 'a[href$="#cookie-settings"],.porchlight-cookie-settings';
const CSS =
  '.porchlight-cookie-settings{display:block;width:100%;padding:12px;border:0;background:#222;color:#fff;font:14px system-ui,sans-serif;text-decoration:underline;cursor:pointer}.porchlight-cookie-settings:focus-visible{outline:2px solid #fff;outline-offset:-6px}';

/** Withdrawing must be as easy as agreeing, so a page with no link of its own gets a button at its foot. */
export function offerSettings(showChoice: (control: HTMLElement) => void, runtime: WidgetContext): void {
  const { signal } = runtime;
  if (!document.querySelector(CONTROLS)) {
    const label = runtime.text('consent.settings', 'Cookie settings');
    const button = create('button', { type: 'button', class: 'porchlight-cookie-settings' }, label);
    runtime.addStyle(CSS);
    (all('.dmFooterContainer').find(isRendered) ?? document.body).append(button);
    onAbort(signal, () => button.remove());
  }

  function onClick(event: Event) {
    const control = closestTo(event, CONTROLS);
    if (!control) return;
    event.preventDefault();
    showChoice(control);
  }
  document.addEventListener('click', onClick, { capture: true, signal });
}
