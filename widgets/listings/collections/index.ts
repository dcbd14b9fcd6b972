import { boundCollection, type Fields, type Paging, type Row } from '../../../adapters/platform/collections';
import { TOTAL_ATTRIBUTE, toDataQuery } from '../../../adapters/platform/refresh';
import { toNumber } from '../../../core/helpers/attributes';
import { all } from '../../../core/helpers/dom';
import type { Runtime } from '../../../core/types';
import { notice, prepareAnnouncer } from '../shared/notices';
import { SHOWN_PAGE } from '../shared/shown-page';
import { createFilters, type Filters } from './filters';
import { type CollectionsApi, createCollectionsApi } from './query-builder';
import { createReaders } from './read';
import { createRefresh } from './refresh';

export interface Collections extends Filters {
  /** The query builder. */
  api: CollectionsApi;
  /** Every row, fetched once. */
  getCollection<Data = Fields>(name: string): Promise<Row<Data>[]>;
  /**
   * Has the server draw a widget again under its collection's filters. Resolves with the new element, or with
   * nothing if the widget was kept. Never rejects: a failure is logged, and shown under the widget.
   */
  refreshWidget(widget: HTMLElement, page?: Paging): Promise<HTMLElement | undefined>;
  /** The same for an extension. `extId` defaults to its `ext_id` or `data-widget-id`. */
  refreshExtension(extension: HTMLElement, extId?: string): Promise<HTMLElement | undefined>;
}

const BOUND = '[id]:is([data-binding],[data-collection]):not([dmle_extension=ssrfiltersort])';

const collectionOf = (widget: Element) => boundCollection((name) => widget.getAttribute(name));
const isSame = (a = '', b = '') => a.toLowerCase() === b.toLowerCase();

export function startService(runtime: Runtime): Collections {
  const { getCollection, runQuery } = createReaders(runtime);
  const refresh = createRefresh(runtime);
  const filters = createFilters(runtime, showFiltered);

  function refreshWidget(widget: HTMLElement, page?: Paging) {
    const [, state] = Object.entries(filters.$filters.get()).find(([name]) => isSame(name, collectionOf(widget))) ?? [];
    return refresh(widget, {
      dataQuery: (state || page) && { ...toDataQuery(state ?? {}), page },
      onDrawn(next) {
        if (page) next.setAttribute(SHOWN_PAGE, JSON.stringify(page));
        else next.removeAttribute(SHOWN_PAGE);
        if (next.getAttribute(TOTAL_ATTRIBUTE) === '0')
          next.after(notice(runtime.text('collection.empty', 'Nothing matches.')));
      },
    });
  }

  async function showFiltered(collection: string) {
    const announce = prepareAnnouncer();
    const bound = all(BOUND).filter((widget) => isSame(collectionOf(widget), collection));
    const outermost = bound.filter((widget) => !bound.some((other) => other !== widget && other.contains(widget)));
    const drawn = (await Promise.all(outermost.map((widget) => refreshWidget(widget)))).find(Boolean);
    if (!drawn) return;
    const count = toNumber(drawn.getAttribute(TOTAL_ATTRIBUTE));
    announce(
      count === undefined
        ? runtime.text('collection.updated', 'The list has been updated.')
        : runtime.text('collection.found', 'Results: {count}', { count }),
    );
  }

  return {
    ...filters,
    api: createCollectionsApi(runQuery),
    getCollection,
    refreshWidget,
    refreshExtension: (extension, extId = extension.getAttribute('ext_id') ?? extension.dataset.widgetId ?? '') =>
      refresh(extension, { extId }),
  };
}
