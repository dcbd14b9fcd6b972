import { decodeBase64, readAttribute } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';

/** The end message as the server drew it, or else the words of `data-message`. */
export function findMessage(element: HTMLElement, { signal, log }: WidgetContext): HTMLElement | undefined {
  const drawn = element.querySelector<HTMLElement>('.countdown-message');
  if (drawn?.innerHTML.trim()) return drawn;
  const encoded = readAttribute(element, 'data-message');
  if (!encoded) return;
  try {
    const { body } = new DOMParser().parseFromString(decodeBase64(encoded), 'text/html');
    const lines = [...body.childNodes].map((line) => line.textContent).join(' ');
    const message = create('div', { class: 'countdown-message' }, lines);
    (element.querySelector('.countdown') ?? element).append(message);
    onAbort(signal, () => message.remove());
    return message;
  } catch (error) {
    log.warn('data-message is not base64', error);
    return;
  }
}
