// Keeps the page's lists, the visitor's filters and the address in step.
import { ADDRESS_REWRITTEN, AFTER_NAVIGATION } from '../../../adapters/page/event-names';
import { boundCollection, type Paging } from '../../../adapters/platform/collections';
import {
  type FilterState,
  PAGE_SIZE_ATTRIBUTE,
  TOTAL_ATTRIBUTE,
  toDataQuery,
} from '../../../adapters/platform/refresh';
import { toNumber } from '../../../core/helpers/attributes';
import { all } from '../../../core/helpers/dom';
import type { Runtime } from '../../../core/types';
import { notice, prepareAnnouncer } from '../shared/notices';
import { placeKeeper, returnToPlace } from '../shared/reading-place';
import { SHOWN_PAGE } from '../shared/shown-page';
import { addressShowing, pageInAddress, parametersOf, stateInAddress } from './address';
import { createFilters, isSameName } from './filters';
import type { Refresh } from './refresh';

const BOUND = ':is([data-binding],[data-collection])';
const CONTROL = '[dmle_extension=ssrfiltersort]';

const collectionOf = (widget: Element) => boundCollection((name) => widget.getAttribute(name)) ?? '';
const pageSizeOf = (list: Element) => toNumber(list.getAttribute(PAGE_SIZE_ATTRIBUTE));
const totalOf = (list: Element) => toNumber(list.getAttribute(TOTAL_ATTRIBUTE));

function listsOf(collection: string): HTMLElement[] {
  const bound = all(`[id]${BOUND}:not(${CONTROL})`).filter((widget) => isSameName(collectionOf(widget), collection));
  return bound.filter((widget) => !bound.some((other) => other !== widget && other.contains(widget)));
}

export function createLists(runtime: Runtime, refresh: Refresh) {
  const { events, text } = runtime;
  const { reset, stateOf, ...filters } = createFilters(showFiltered);
  const drawnUnder = new WeakMap<Element, FilterState | undefined>();
  let [path, query] = [location.pathname, location.search];
  let visit = new AbortController();
  let keepReadersPlace = placeKeeper(visit.signal);

  function showsChosenFilters(list: Element) {
    const collection = collectionOf(list);
    return `${parametersOf(collection, drawnUnder.get(list))}` === `${parametersOf(collection, stateOf(collection))}`;
  }

  async function draw(list: HTMLElement, page?: Paging): Promise<HTMLElement | undefined> {
    const state = stateOf(collectionOf(list));
    const drawn = await refresh(list, {
      dataQuery: (state || page) && { ...toDataQuery(state ?? {}), page },
      onDrawn(next) {
        drawnUnder.set(next, state);
        if (page) next.setAttribute(SHOWN_PAGE, JSON.stringify(page));
        else next.removeAttribute(SHOWN_PAGE);
        if (totalOf(next) === 0) next.after(notice(text('collection.empty', 'Nothing matches.')));
      },
    });
    const total = drawn && totalOf(drawn);
    // The collection may have shrunk since the page was published, or its address shared.
    const isPastEnd = page && total && page.pageNumber * page.pageSize >= total;
    return isPastEnd ? draw(drawn, { ...page, pageNumber: Math.ceil(total / page.pageSize) - 1 }) : drawn;
  }

  async function refreshWidget(list: HTMLElement, page?: Paging) {
    const drawn = await draw(list, page);
    const collection = drawn && collectionOf(drawn);
    if (!collection || location.pathname !== path) return drawn;
    const address = addressShowing({
      collection,
      state: drawnUnder.get(drawn),
      id: drawn.id,
      pageSize: pageSizeOf(drawn),
      page: JSON.parse(drawn.getAttribute(SHOWN_PAGE) ?? 'null'),
    });
    if (address !== location.href) {
      history.replaceState(history.state, '', address);
      query = location.search;
      events.emit(ADDRESS_REWRITTEN);
      keepReadersPlace();
    }
    return drawn;
  }

  async function showFiltered(collection: string) {
    const announce = prepareAnnouncer();
    const drawn = (await Promise.all(listsOf(collection).map((list) => refreshWidget(list)))).find(Boolean);
    if (!drawn) return;
    const count = totalOf(drawn);
    announce(
      count === undefined
        ? text('collection.updated', 'The list has been updated.')
        : text('collection.found', 'Results: {count}', { count }),
    );
  }

  function drawAsInAddress(list: HTMLElement) {
    const pageSize = pageSizeOf(list);
    const page = pageSize ? pageInAddress(list.id, pageSize) : undefined;
    const isShown = showsChosenFilters(list) && list.getAttribute(SHOWN_PAGE) === (page ? JSON.stringify(page) : null);
    return isShown ? undefined : draw(list, page);
  }

  function followAddress() {
    // A control reads its state under its own spelling of the name.
    const spellings = [...all(CONTROL), ...all(BOUND)].map(collectionOf).filter(Boolean);
    const names = spellings.filter((name, index) => spellings.findIndex((other) => isSameName(name, other)) === index);
    const states = names.map((name) => [name, stateInAddress(name)]).filter(([, state]) => state);
    reset(Object.fromEntries(states));
    async function drawAll() {
      const isRedrawn = (await Promise.all(names.flatMap(listsOf).map(drawAsInAddress))).some(Boolean);
      // A control takes room once it has its choices, which may come after the rows.
      const controls = runtime.widgets().filter(({ element }) => isRedrawn && element.matches(CONTROL));
      await Promise.all(controls.map(({ start }) => start()));
      return isRedrawn;
    }
    returnToPlace(visit.signal, drawAll).then((isRedrawn) => isRedrawn && keepReadersPlace());
  }

  events.on('beforeAjax', () => {
    visit.abort();
    visit = new AbortController();
    keepReadersPlace = placeKeeper(visit.signal);
    reset({});
  });
  events.on(AFTER_NAVIGATION, () => {
    [path, query] = [location.pathname, location.search];
    followAddress();
  });
  // Links to anchors make entries too, and each has the filters that were chosen while it was the current one.
  addEventListener('popstate', () => {
    if (location.pathname !== path || location.search === query) return;
    query = location.search;
    followAddress();
  });
  followAddress();

  return {
    ...filters,
    refreshWidget,
    /** The page links of a list that failed to take its filters count other rows, so that list starts again. */
    turnPage: (list: HTMLElement, page: Paging) => refreshWidget(list, showsChosenFilters(list) ? page : undefined),
  };
}
