import { AFTER_NAVIGATION } from '../../../adapters/page/event-names';
import { all } from '../../../core/helpers/dom';
import { whenNear } from '../../../core/helpers/near';
import { childController, onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { ANCHORS_OPENED, leadsToThisPage, namesAnchor } from '../shared/links';
import { markCurrentPage } from './current-page';
import { keepClearOfHeaders } from './header-room';
import { applyLayoutClasses } from './size-classes';

let latestRun: AbortController | undefined;

/** A reload and a return through history restore the visitor's own place, which beats the hash. */
function hasJustArrived() {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !/reload|back/.test(entry?.type ?? '');
}

/** Both the widget of the page's body and the app `layout`. There is one layout, so each run replaces the last. */
export default async function layOut(body: unknown, context: WidgetContext): Promise<void> {
  const isLanding = !!body && !latestRun && hasJustArrived();
  latestRun?.abort();
  latestRun = childController(context.signal);
  const { signal } = latestRun;
  const runtime = { ...context, signal };

  applyLayoutClasses(runtime);
  keepClearOfHeaders(runtime);
  markCurrentPage(runtime);
  runtime.events.on(AFTER_NAVIGATION, () => layOut(undefined, context), signal);

  onAbort(signal, () => runtime.close('anchors'));
  // Without it, the browser's own jump still lands below the header.
  const openAnchors = () =>
    runtime.open('anchors', { isLanding }).catch((error) => runtime.log.warn('anchors will not glide', error));
  if (namesAnchor(location.hash)) return void (await openAnchors());
  const anchorLinks = all<HTMLAnchorElement>('a[href*="#"]:not(#dmBackToTop)').filter(
    (link) => namesAnchor(link.hash) && leadsToThisPage(link, runtime.$page.get()),
  );
  // Opening it again would stop a script's glide half way.
  const waiting = childController(signal);
  runtime.events.on(ANCHORS_OPENED, () => waiting.abort(), signal);
  whenNear(anchorLinks, openAnchors, waiting.signal);
}
