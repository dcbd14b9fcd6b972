import type { Paging } from '../../../adapters/platform/collections';
import {
  MOST_ROWS,
  PAGE_SIZE_ATTRIBUTE,
  ROW_TEMPLATE_ATTRIBUTE,
  TOTAL_ATTRIBUTE,
} from '../../../adapters/platform/refresh';
import { toNumber } from '../../../core/helpers/attributes';
import { all } from '../../../core/helpers/dom';
import { presentAsButton } from '../../../core/helpers/keyboard';
import { onAbort, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { moveFocusTo, prepareAnnouncer } from '../shared/notices';
import { SHOWN_PAGE } from '../shared/shown-page';
import css from './collection-pages.css?text';
import { drawPageLinks } from './page-links';

const PAGE_LINK = '.pagination-nav [data-page]';
const SHOW_MORE = '.show-more-link';
const TEMPLATE = `template[${ROW_TEMPLATE_ATTRIBUTE}]`;
const ROWS = `[data-repeater-container]>:not(template),${TEMPLATE}~*`;

const totalOf = (list: Element) => toNumber(list.getAttribute(TOTAL_ATTRIBUTE)) ?? 0;

export default function mount(widget: HTMLElement, runtime: WidgetContext): void {
  const { signal, text } = runtime;
  const pageSize = toNumber(widget.getAttribute(PAGE_SIZE_ATTRIBUTE));
  // Away from the platform, only a widget with a template has other pages to show.
  if (!pageSize || (runtime.$site.get().exported && !widget.querySelector(TEMPLATE))) return;
  const total = totalOf(widget);
  const count = Math.ceil(total / pageSize);
  const pageShownBy = (list: Element): Paging =>
    JSON.parse(list.getAttribute(SHOWN_PAGE) ?? 'null') ?? { pageSize, pageNumber: 0 };
  const shown = pageShownBy(widget);
  const loadCollections = () =>
    runtime.load('collections').catch((error) => runtime.log.error('could not turn the page', error));
  // As it starts, the service draws the lists as the address says. Each of its parameters has a point in its name.
  if (/[?&][^=&]+\./.test(location.search)) loadCollections();

  /** `firstNewRow` takes focus, or else the widget does. */
  async function show(page: Paging, describe: (drawn: Paging, total: number) => string, firstNewRow = -1) {
    const announce = prepareAnnouncer();
    const next = await (await loadCollections())?.turnPage(widget, page);
    if (!next) return;
    const row = all(ROWS, next)[firstNewRow];
    // Someone who has moved on during the wait keeps their place.
    if (next.contains(document.activeElement) || document.activeElement === document.body) {
      moveFocusTo(row ?? next, { preventScroll: !row });
      if (!row) next.scrollIntoView();
    }
    announce(describe(pageShownBy(next), totalOf(next)));
  }

  function turnTo({ dataset }: HTMLElement) {
    const page = Number(dataset.page);
    if (!(page >= 1 && page <= count)) return;
    show({ pageSize: pageSize as number, pageNumber: page - 1 }, (drawn, total) =>
      text('collection.pageOf', 'Page {page} of {count}', {
        page: drawn.pageNumber + 1,
        count: Math.ceil(total / drawn.pageSize) || 1,
      }),
    );
  }

  function showMore() {
    const describe = (drawn: Paging, total: number) =>
      text('collection.showing', 'Showing {count} of {total}', { count: Math.min(drawn.pageSize, total), total });
    show({ pageSize: shown.pageSize + (pageSize as number), pageNumber: 0 }, describe, shown.pageSize);
  }

  onPress(widget, turnTo, { signal, selector: PAGE_LINK });
  onPress(widget, showMore, { signal, selector: SHOW_MORE });
  for (const link of all(`${PAGE_LINK},${SHOW_MORE}`, widget)) if (!link.matches('[href]')) presentAsButton(link);

  const moreLink = widget.querySelector<HTMLElement>(SHOW_MORE);
  if (moreLink) {
    if (shown.pageSize >= Math.min(total, MOST_ROWS)) scopedStyle(moreLink, signal, 'display', 'none');
  } else if (count > 1 && !widget.querySelector('.pagination-nav')) {
    runtime.addStyle(css);
    const links = widget.appendChild(drawPageLinks(shown.pageNumber + 1, count, text));
    onAbort(signal, () => links.remove());
  }
}
