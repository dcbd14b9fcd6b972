import { create } from '../../../core/helpers/create';
import { onAbort } from '../../../core/helpers/scope';
import type { Services, WidgetContext } from '../../../core/types';
import { TAKING_PLACE } from '../shared/one-at-a-time';
import { designOf } from './design';
import { holdFrame, placeForPopups } from './hold-frame';
import type { PopupOptions } from './options';
import css from './popup.css?text';

/** Shows an empty dialog until the context's signal aborts. The content goes into its last child. */
export function showFrame(options: PopupOptions, layers: Services['layers'], runtime: WidgetContext): HTMLElement {
  const { signal, text } = runtime;
  const design = designOf(options);
  const mask = create('div', { id: 'dmPopupMask', class: 'dmPopupMask', 'aria-hidden': 'true' });
  const label = options.title || text('popup.label', 'Popup');
  const dialog = create(
    'div',
    { id: 'dmPopup', class: design.className, role: 'dialog', 'aria-modal': 'true', 'aria-label': label },
    create('button', { type: 'button', class: 'dmPopupClose', 'aria-label': text('popup.close', 'Close') }, '×'),
    create('div', { class: 'data' }),
  );
  const host = create('div', { class: 'porchlight-popup' }, mask, dialog);

  Object.assign(mask.style, design.mask);
  Object.assign(dialog.style, design.dialog);
  for (const { name, value } of options.additionalAttributes ?? []) dialog.setAttribute(name, `${value}`);
  runtime.events.emit(TAKING_PLACE, 'popup');
  runtime.addStyle(css);
  placeForPopups().append(host);
  onAbort(signal, () => {
    runtime.unmount(host);
    host.remove();
  });
  holdFrame(host, options, () => void (signal.aborted || runtime.close('popup')), layers, signal);
  return dialog;
}
