import { LONGEST_NAME, MOST_FAILURES } from '../../../adapters/platform/vitals';
import type { LogEntry, Runtime } from '../../../core/types';
import { measure } from './measure';
import { trackVisits, type Visits } from './visits';

/** Names only: a message may quote an address or what a visitor typed. */
function watchFailures(visits: Visits, runtime: Runtime) {
  function note(name: string) {
    const { visit } = visits.current();
    visit.failures = [...new Set([...visit.failures, name.slice(0, LONGEST_NAME)])].slice(0, MOST_FAILURES);
  }
  for (const { name, status } of runtime.widgets()) if (status === 'failed' || status === 'unavailable') note(name);
  runtime.events.on<LogEntry>('log', ({ level, source, message }) => {
    const missingChunk = /Loading chunk ([\w-]+) failed/.exec(message)?.[1];
    if (missingChunk || level === 'error') note(missingChunk ?? source);
  });
}

export function startService(runtime: Runtime) {
  let isWatching = false;

  /** `loadedPath` is where the document began. If it has been swapped since, that page's figures are of no use. */
  function watch(loadedPath: string) {
    if (isWatching || runtime.$environment.get() !== 'live') return;
    isWatching = true;
    const isSwapped = loadedPath !== location.pathname;
    const visits = trackVisits(isSwapped ? 'swap' : 'load', runtime);
    const { followSwap, catchUp } = measure(visits, runtime);
    if (isSwapped) followSwap(visits.current());
    watchFailures(visits, runtime);

    runtime.events.on('beforeAjax', () => {
      const stay = visits.begin('swap', performance.now());
      followSwap(stay);
      // The address changes later in this task.
      queueMicrotask(() => (stay.visit.page = location.pathname));
    });
    addEventListener('pageshow', ({ persisted, timeStamp }) => persisted && visits.begin('restore', timeStamp));
    // On the document, so after web-vitals has given its last figures.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) return;
      catchUp();
      visits.reportAll();
    });
  }
  return { watch };
}
