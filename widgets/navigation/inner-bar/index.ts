import { AFTER_NAVIGATION } from '../../../adapters/page/event-names';
import { childController, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { pointHomeLink } from './home-link';

function showTitle(bar: HTMLElement, isHome: boolean, isNewPage: boolean, signal: AbortSignal) {
  const title = bar.querySelector('.innerPageTitle');
  if (isHome) scopedStyle(bar, signal, 'display', 'none');
  // Newer layouts keep an empty bar, hidden on every page.
  if (isHome || !title) return;
  if (isNewPage || !title.textContent?.trim()) title.textContent = document.title;
}

/** The two parts of a header that only inner pages show: the bar with the page's title, and the link back home. */
export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  let page: AbortController | undefined;

  function update() {
    const isNewPage = !!page;
    page?.abort();
    page = childController(runtime.signal);
    if (element.matches('a')) pointHomeLink(element, runtime, page.signal);
    else showTitle(element, runtime.$page.get().isHome, isNewPage, page.signal);
  }

  update();
  runtime.events.on(AFTER_NAVIGATION, update, runtime.signal);
}
