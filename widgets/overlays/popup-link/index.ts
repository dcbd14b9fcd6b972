import { readAttribute } from '../../../core/helpers/attributes';
import { isUnhandledActivation, presentAsButton } from '../../../core/helpers/keyboard';
import { scopedAttribute } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';

/** A popup's content is a page too. With no network, going there would put the browser's error page in place of this one. */
function showAsPage(href: string) {
  fetch(href, { method: 'HEAD', mode: 'no-cors', cache: 'no-store' }).then(
    () => location.assign(href),
    // The link stays as it is, and the next press tries again.
    () => {},
  );
}

export default function mount(link: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  const href = readAttribute(link, 'href');
  const name = readAttribute(link, 'popup_target') ?? readAttribute(link, 'data-target-page-alias');
  scopedAttribute(link, signal, 'aria-haspopup', 'dialog');
  if (!link.hasAttribute('href')) presentAsButton(link);

  function open(event: MouseEvent | KeyboardEvent) {
    // The visitor wants the popup's page in a tab of its own.
    if (href && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    // They would otherwise be fetched only after the popup's own code, a round trip later.
    for (const service of ['http', 'layers'] as const) runtime.load(service).catch(() => {});
    runtime.open('popup', { name, url: href, opener: link }).catch((error) => {
      runtime.log.error('could not open its popup', error);
      if (href) showAsPage(href);
    });
  }

  link.addEventListener('click', open, { signal });
  link.addEventListener('keydown', (event) => isUnhandledActivation(event) && open(event), { signal });
}
