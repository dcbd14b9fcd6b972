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

export default function mount(widget: HTMLElement, runtime: WidgetContext): void {
  const { signal, text } = runtime;
  const pageSize = toNumber(widget.getAttribute(PAGE_SIZE_ATTRIBUTE));
  // Away from the platform, only a widget with a template has other pages to show.
  if (!pageSize || (runtime.$site.get().exported && !widget.querySelector(TEMPLATE))) return;
  const total = toNumber(widget.getAttribute(TOTAL_ATTRIBUTE)) ?? 0;
  const count = Math.ceil(total / pageSize);
  const shown: Paging = JSON.parse(widget.getAttribute(SHOWN_PAGE) ?? 'null') ?? { pageSize, pageNumber: 0 };

  /** `firstNewRow` takes focus, or else the widget does. */
  async function show(page: Paging, message: string, firstNewRow = -1) {
    const announce = prepareAnnouncer();
    const collections = await runtime
      .load('collections')
      .catch((error) => runtime.log.error('could not turn the page', error));
    const next = await collections?.refreshWidget(widget, page);
    if (!next) return;
    const row = all(ROWS, next)[firstNewRow];
    // Someone who has moved on during the wait keeps their place.
    if (next.contains(document.activeElement) || document.activeElement === document.body) {
      moveFocusTo(row ?? next, { preventScroll: !row });
      if (!row) next.scrollIntoView();
    }
    announce(message);
  }

  function turnTo({ dataset }: HTMLElement) {
    const page = Number(dataset.page);
    if (!(page >= 1 && page <= count)) return;
    const message = text('collection.pageOf', 'Page {page} of {count}', { page, count });
    show({ pageSize: pageSize as number, pageNumber: page - 1 }, message);
  }

  function showMore() {
    const size = shown.pageSize + (pageSize as number);
    const message = text('collection.showing', 'Showing {count} of {total}', { count: Math.min(size, total), total });
    show({ pageSize: size, pageNumber: 0 }, message, shown.pageSize);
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
