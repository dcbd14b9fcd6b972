import { AFTER_NAVIGATION } from '../../../adapters/page/event-names';
import { all } from '../../../core/helpers/dom';
import { childController, onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { leadsToThisPage, namesAnchor } from '../shared/links';
import { driveBackToTop } from './back-to-top';
import { markCurrentPage } from './current-page';
import { keepClearOfHeaders } from './header-room';
import { applyLayoutClasses } from './size-classes';

declare module '../../../core/types' {
  interface Apps {
    layout: undefined;
  }
}

let latestRun: AbortController | undefined;

/** A reload and a return through history restore the visitor's own place, which beats the hash. */
function hasJustArrived() {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !/reload|back/.test(entry?.type ?? '');
}

/** Both the widget of the page's body and the app `layout`. There is one layout, so each run replaces the last. */
export default async function layOut(body: unknown, context: WidgetContext): Promise<void> {
  const signals = await context.load('signals');
  if (context.signal.aborted) return;
  const isLanding = !!body && !latestRun && hasJustArrived();
  latestRun?.abort();
  latestRun = childController(context.signal);
  const { signal } = latestRun;
  const runtime = { ...context, signal };

  applyLayoutClasses(runtime, signals);
  keepClearOfHeaders(runtime);
  markCurrentPage(runtime);
  for (const button of all('#dmBackToTop')) driveBackToTop(button, runtime, signals);
  runtime.events.on(AFTER_NAVIGATION, () => layOut(undefined, context), signal);

  const isAnchorLink = (link: HTMLAnchorElement) =>
    namesAnchor(link.hash) && leadsToThisPage(link, runtime.$page.get());
  if (!namesAnchor(location.hash) && !all<HTMLAnchorElement>('a[href*="#"]:not(#dmBackToTop)').some(isAnchorLink))
    return;
  onAbort(signal, () => runtime.close('anchors'));
  // Without it, the browser's own jump still lands below the header.
  await runtime.open('anchors', { isLanding }).catch((error) => runtime.log.warn('anchors will not glide', error));
}
