import { EVENTS } from '../../../adapters/page/event-names';
import { readAttribute } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { scopedAttribute } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { TARGETS } from './targets';

const WIDTH = 600;
const HEIGHT = 560;

function openWindow(address: string, isSmall?: boolean) {
  const left = screenX + (outerWidth - WIDTH) / 2;
  const top = screenY + (outerHeight - HEIGHT) / 2;
  // With `noopener` there would be no telling whether the window was blocked.
  const opened = open(address, '_blank', isSmall ? `width=${WIDTH},height=${HEIGHT},left=${left},top=${top}` : '');
  if (opened) opened.opener = null;
  else location.assign(address);
}

function explainPreview(opener: HTMLElement, runtime: WidgetContext) {
  const title = runtime.text('share.title', 'Share');
  const message = runtime.text('share.preview', "You can't use the widget to share a site from Preview mode.");
  const content = create('div', {}, create('h3', {}, title), create('p', {}, message));
  content.style.padding = '8px 24px';
  runtime
    .open('popup', { content, title, opener, width: 400, height: 200 })
    .catch((error) => runtime.log.error(message, error));
}

export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  const { signal, text } = runtime;
  const words = readAttribute(element, 'text') ?? text('share.text', 'I wanted to share this great website with you');

  for (const control of all('.shareLink[data-target]', element)) {
    const key = control.dataset.target as string;
    const target = TARGETS[key];
    if (!target?.address) {
      runtime.log.warn(`cannot share to "${key}"`);
      continue;
    }
    const isLink = control.matches('a');
    // The published address is that of the day of publishing, and the page's own changes as the visitor moves.
    const address = () => target.address(location.href, words);

    const share = (event: Event) => {
      if (runtime.$environment.get() !== 'live') {
        event.preventDefault();
        return explainPreview(control, runtime);
      }
      runtime.events.emit(EVENTS.SHARE_CLICK, key);
      if (isLink) control.setAttribute('href', address());
      if (isLink && !target.opensWindow) return;
      event.preventDefault();
      if (key === 'email') location.assign(address());
      else openWindow(address(), target.opensWindow);
    };

    const name =
      key === 'email'
        ? text('share.email', 'Share by email')
        : text('share.on', 'Share on {service}', { service: target.name });
    // Someone who speaks to the page uses the words that they see.
    const shown = control.textContent?.trim() ?? '';
    if (!control.hasAttribute('aria-label')) {
      scopedAttribute(control, signal, 'aria-label', name.includes(shown) ? name : `${shown}: ${name}`);
    }
    if (isLink) {
      scopedAttribute(control, signal, 'href', address());
      control.addEventListener('click', share, { signal });
    } else onPress(control, (_, event) => share(event), { signal });
  }
}
