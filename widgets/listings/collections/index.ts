import type { Fields, Paging, Row } from '../../../adapters/platform/collections';
import type { Runtime } from '../../../core/types';
import type { CollectionsApi } from '../shared/query-builder';
import { createQueries, createRowReader } from '../shared/read-collections';
import type { Filters } from './filters';
import { createLists } from './lists';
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
  /** The same for a visitor's press on a page link. A list that is behind its filters goes to its first page. */
  turnPage(widget: HTMLElement, page: Paging): Promise<HTMLElement | undefined>;
  /** The same for an extension. `extId` defaults to its `ext_id` or `data-widget-id`. */
  refreshExtension(extension: HTMLElement, extId?: string): Promise<HTMLElement | undefined>;
}

export function startService(runtime: Runtime): Collections {
  const refresh = createRefresh(runtime);

  return {
    ...createLists(runtime, refresh),
    api: createQueries(runtime),
    getCollection: createRowReader(runtime),
    refreshExtension: (extension, extId = extension.getAttribute('ext_id') ?? extension.dataset.widgetId ?? '') =>
      refresh(extension, { extId }),
  };
}
