import { all, isRendered } from '../../../core/helpers/dom';
import { scopedAttribute, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { HEADERS } from '../shared/headers';
import { driveMenu } from '../shared/hover-menu';
import css from './mega-menu.css?text';

const TAB_STOPS = 'a[href],button,input,select,textarea,[tabindex="0"]';

/** A panel lies after the whole nav in the page, so Tab is led into it from its link, and back out to the link's successor. */
function leadTabThrough(link: HTMLElement, panel: HTMLElement, signal: AbortSignal) {
  function onKey(event: KeyboardEvent) {
    if (event.key !== 'Tab') return;
    const stops = all(TAB_STOPS, panel).filter(isRendered);
    const isAtLink = event.target === link;
    if (isAtLink && !event.shiftKey && stops[0]) {
      event.preventDefault();
      stops[0].focus();
    } else if (!isAtLink && event.target === stops[event.shiftKey ? 0 : stops.length - 1]) {
      // Going forwards, the browser then carries on from the link.
      if (event.shiftKey) event.preventDefault();
      link.focus();
    }
  }
  for (const part of [link, panel]) part.addEventListener('keydown', onKey, { signal });
}

export default function mount(root: HTMLElement, runtime: WidgetContext): void {
  runtime.addStyle(css);
  for (const panel of all(':scope>[id]', root)) {
    const links = all(`a[data-target-page-alias=${CSS.escape(panel.id)}]`);
    if (!links.length) runtime.log.warn(`no link names the panel ${panel.id}`);

    // The drawer covers the panels, so there a link just leads to its page.
    for (const link of links.filter((candidate) => !candidate.closest('.layout-drawer'))) {
      const show = (whileOpen: AbortSignal) => {
        const { bottom } = (link.closest(HEADERS) ?? link).getBoundingClientRect();
        for (const part of [root, panel]) scopedClass(part, whileOpen, 'open');
        // Under a header that is not sticky, the panel scrolls with the page.
        const origin = panel.offsetParent?.getBoundingClientRect().top ?? 0;
        scopedStyle(root, whileOpen, '--flex-header-height', `${bottom - origin}px`);
        leadTabThrough(link, panel, whileOpen);
      };
      scopedAttribute(link, runtime.signal, 'aria-controls', panel.id);
      driveMenu({ link, panel, parts: [link, panel], floats: true, opensOnHover: true, show }, runtime);
    }
  }
}
