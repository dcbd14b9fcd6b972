import { ADDRESS_REWRITTEN, AFTER_NAVIGATION } from '../../../adapters/page/event-names';
import { loadFullSheets } from '../../../adapters/page/full-sheets';
import { loadJQueryFor } from '../../../adapters/page/page-jquery';
import type { LinkType } from '../../../adapters/platform/enumerations';
import { CONTENT, INNER_BAR } from '../../../adapters/platform/pages';
import { all } from '../../../core/helpers/dom';
import { childController } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { RequestError, Signals, WidgetContext } from '../../../core/types';
import { layerEntryRemoval } from '../../shared/history-entry';
import transition from '../element-transition';
import { focusOnArrival, scrollOnArrival } from './arrive';
import { createPageFetcher } from './fetch-page';
import { trackHistory } from './history';
import { pinRelativeAddresses } from './links';
import { createRecord } from './record';
import { belongingsOf, closeLayers, renderPage, type Shown } from './render';
import { createStatus } from './status';
import { prepareStyles, presentSheets } from './styles';

interface Visit {
  url: string;
  linkType?: LinkType;
  /** Back or Forward: the address has already changed. */
  isReturn?: boolean;
}

/** Belongs to the document, and so outlives a router that is closed and opened again. */
let shown: Shown | undefined;

/** Follows Back and Forward, and returns the function that goes to a page. The newest visit wins. */
export function createSwapper(runtime: WidgetContext, signals: Signals): (visit: Visit) => Promise<void> {
  const { events, signal } = runtime;
  const fetchPage = createPageFetcher(runtime);
  const entries = trackHistory(signals, signal);
  const status = createStatus(runtime);
  let latest: AbortController | undefined;
  // While the address is still the one that these were written for.
  presentSheets();
  pinRelativeAddresses();

  /** Only its source tells an exported page's own sheets from those that scripts have added since. */
  async function readFirstPage(): Promise<Shown> {
    if (!runtime.$site.get().exported) return { sheets: new Set(), wrapperClasses: [] };
    return belongingsOf(await fetchPage(entries.shownUrl()));
  }

  function loadInFull(url: string, isReturn?: boolean) {
    if (url === location.href) location.reload();
    else location[isReturn ? 'replace' : 'assign'](url);
  }

  async function swap({ url, linkType, isReturn }: Visit, visit: AbortSignal) {
    if (!document.querySelector(CONTENT)) return loadInFull(url, isReturn);
    const [page, before] = await Promise.all([fetchPage(url), shown ?? readFirstPage(), loadFullSheets()]);
    if (visit.aborted) return;
    if (page.redirect || !page.html) return loadInFull(webUrl(page.redirect) ?? url, isReturn);
    const scripts = all(`${CONTENT} script`, page.content.document).map(({ outerHTML }) => outerHTML);
    const [applyStyles] = await Promise.all([
      prepareStyles(page.sheets, before.sheets, visit),
      loadJQueryFor(scripts.join()),
    ]);
    await layerEntryRemoval();
    if (visit.aborted) return;

    const record = createRecord({
      pageUrl: page.url,
      pageAlias: `${page.parameters.InitialPageAlias ?? runtime.$page.get().alias}`,
      pageContent: page.html,
      referrer: entries.shownUrl(),
      linkType,
    });
    const position = isReturn ? entries.savedPosition() : undefined;
    let landedAt: number | undefined;

    function update() {
      if (visit.aborted) return;
      events.emit('beforeAjax', record);
      closeLayers(runtime);
      if (!isReturn) entries.push(page.url);
      entries.arrive();
      applyStyles();
      shown = renderPage(page, before, runtime);
      scrollOnArrival(position, record.pageScrollTo);
      focusOnArrival(record.pageScrollTo);
      status.announce(page.title || document.querySelector(`${CONTENT} h1`)?.textContent || record.pageAlias);
      landedAt = scrollY;
    }

    // Phones animate their own Back gesture.
    await (isReturn ? update() : transition({ update }, runtime));
    if (landedAt === undefined) return;
    const rendered = shown;
    await runtime.mount(document.querySelector(CONTENT) ?? document);
    if (shown !== rendered) return;
    const hasMovedOn = scrollY !== landedAt;
    events.emit(AFTER_NAVIGATION, { ...record, pageReady: true });
    // Only now, or a new bar would take that event as its cue to overwrite the server's title.
    for (const bar of all(INNER_BAR)) runtime.mount(bar);
    // Widgets and the inner bar have changed the page's height.
    if (hasMovedOn) return;
    scrollOnArrival(position, record.pageScrollTo);
    if (position !== undefined || !record.pageScrollTo) return;
    // As after a full load, it stays on the anchor while the header changes size and pictures arrive.
    runtime.open('anchors', { isLanding: true }).catch((error) => runtime.log.warn('anchors will not glide', error));
  }

  async function go(visit: Visit) {
    latest?.abort();
    const own = (latest = childController(signal));
    status.start();
    try {
      await swap(visit, own.signal);
    } catch (error) {
      if (own.signal.aborted) return;
      const { reply, reason } = error as Partial<RequestError>;
      runtime.log.warn(`loading ${visit.url} in full`, reply ? `status ${reply.status}` : (reason ?? error));
      loadInFull(visit.url, visit.isReturn);
    } finally {
      if (!own.signal.aborted) status.finish();
      own.abort();
    }
  }

  /** The visitor has gone elsewhere before the page came. */
  function cancel() {
    if (!latest || latest.signal.aborted) return;
    latest.abort();
    status.finish();
  }

  function onTraversal() {
    if (entries.traverse()) go({ url: location.href, isReturn: true });
    else if (!layerEntryRemoval()) cancel();
  }

  addEventListener('popstate', onTraversal, { signal });
  events.on(ADDRESS_REWRITTEN, entries.arrive, signal);
  addEventListener('pagehide', cancel, { signal });
  // The back/forward cache may give this document back for another of its entries.
  addEventListener('pageshow', (event) => event.persisted && onTraversal(), { signal });
  return go;
}
