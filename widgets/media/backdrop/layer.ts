import { create } from '../../../core/helpers/create';
import { onAbort, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import pauseButtonCss from '../shared/pause-button.css?text';
import css from './backdrop.css?text';

export const cssUrl = (address: string) => `url(${JSON.stringify(address)})`;

/** Puts `layer` between a row's own background and its content, unless the server already has. */
export function placeBehindContent(host: HTMLElement, layer: HTMLElement, { addStyle, signal }: WidgetContext): void {
  const { content, backgroundColor, backgroundImage, opacity } = getComputedStyle(host, '::before');
  if (getComputedStyle(host).position === 'static') scopedStyle(host, signal, 'position', 'relative');
  addStyle(css);
  addStyle(pauseButtonCss);
  layer.setAttribute('aria-hidden', 'true');
  if (layer.parentNode) return;

  host.prepend(layer);
  onAbort(signal, () => layer.remove());
  if (host.querySelector(':scope>.bgExtraLayerOverlay')) return;

  // The tint that keeps the row's text readable is its `::before`, which the layer would cover.
  const tint = create('div', { class: 'bgExtraLayerOverlay' });
  if (content !== 'none') Object.assign(tint.style, { backgroundColor, backgroundImage, opacity });
  layer.after(tint);
  scopedClass(host, signal, 'hasExtraLayerOverlay');
  onAbort(signal, () => tint.remove());
}
