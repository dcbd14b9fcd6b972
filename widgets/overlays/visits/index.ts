import type { WidgetContext } from '../../../core/types';

/** Pages set these just before they call. */
interface VisitGlobals {
  expireDays?: number;
  visitLength?: number;
}

/** Keeps the cookies by which a platform's server tells a first visit from a return. */
export function startService({ consent, pageCookies }: WidgetContext) {
  async function countView(thisView: string, lastView: string, totalVisits: string, lastVisit: string) {
    await consent.whenGranted();
    const { expireDays = 365, visitLength = 30 * 60_000 } = window as VisitGlobals;
    const read = (name: string) => Number(pageCookies.get(name)) || 0;
    const write = (name: string, value: number) => pageCookies.set(name, `${value}`, expireDays);
    const now = Date.now();
    const previous = read(thisView);

    write(thisView, now);
    write(lastView, previous || now);
    if (now - previous <= visitLength) return;
    write(totalVisits, read(totalVisits) + 1);
    write(lastVisit, previous || now);
  }

  return { setSmartSiteCookiesInternal: countView };
}
