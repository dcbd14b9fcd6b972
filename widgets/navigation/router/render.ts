import { parseSiteMarkup } from '../../../adapters/page/markup';
import { applyWidgetCode } from '../../../adapters/page/page-resources';
import { CONTENT, INNER_BAR, PAGE_DETAILS } from '../../../adapters/platform/pages';
import { all, siteContainer } from '../../../core/helpers/dom';
import { DISMISS_LAYERS } from '../../../core/helpers/layer-events';
import type { Runtime } from '../../../core/types';
import { insertMarkup } from '../../shared/insert-markup';
import { moveSelection } from './links';
import type { FetchedPage } from './read-page';
import { keyOf } from './styles';

/** What the page on screen brought with it, and takes away when it goes. */
export interface Shown {
  sheets: Set<string>;
  wrapperClasses: string[];
  life?: AbortController;
}

export const belongingsOf = ({ sheets, wrapperClasses }: FetchedPage): Shown => ({
  sheets: new Set(sheets.map(keyOf)),
  wrapperClasses,
});

/** Closes whatever lies over the page, so that it is unlocked and back at its own scroll position. */
export function closeLayers(runtime: Runtime): void {
  // A popup that is still on its way is not a layer yet.
  runtime.close('popup');
  runtime.events.emit(DISMISS_LAYERS);
}

/** Puts `page` in place of the shown one. Its widgets are not mounted yet. */
export function renderPage(page: FetchedPage, before: Shown, runtime: Runtime): Shown {
  const main = document.querySelector(CONTENT) as Element;
  const life = new AbortController();
  const bar = document.querySelector(INNER_BAR);
  const barTitle = bar?.querySelector('.innerPageTitle');
  runtime.unmount(main);
  before.life?.abort();

  const { classList } = siteContainer();
  classList.remove('dm-layout-home', 'dm-layout-sec', ...before.wrapperClasses);
  classList.add(...page.wrapperClasses);
  Object.assign((window.Parameters ??= {}), page.parameters);
  document.body.dataset.pageAlias = `${page.parameters.InitialPageAlias ?? ''}`;
  if (page.title) document.title = page.title;
  if (page.details) {
    for (const tag of all(PAGE_DETAILS)) tag.remove();
    document.head.append(...page.details.map((tag) => document.importNode(tag)));
  }
  if (bar && page.innerBar) {
    runtime.unmount(bar);
    bar.replaceWith(parseSiteMarkup(page.innerBar));
  } else if (barTitle && !page.parameters.IsCurrentHomePage) {
    // A platform's reply has no bar. The one that the home page hid is shown, and its widget writes the title.
    barTitle.textContent = '';
    bar?.classList.remove('dmDisplay_None');
  }
  // Before the content, whose own scripts run as it goes in.
  runtime.refreshState();
  applyWidgetCode(page.content, life.signal);
  insertMarkup(page.html ?? '', (content) => main.replaceWith(content), life.signal);
  moveSelection(runtime.$page.get());
  return { ...belongingsOf(page), life };
}
