import { VITALS_PATH, type VisitReport } from '../../../adapters/platform/vitals';
import type { Runtime, Settings } from '../../../core/types';

/** Where reports are posted, if anywhere. A static host and a platform have no route of ours. */
export function endpointOf({ vitals, forms, exported, staticHost }: Settings): string | false {
  const host = vitals?.host ?? forms?.host;
  if (vitals?.endpoint !== undefined) return vitals.endpoint;
  if (host) return host.replace(/\/$/, '') + VITALS_PATH;
  return !!exported && !staticHost && VITALS_PATH;
}

export function send(report: VisitReport, { consent, events, settings, log }: Runtime): void {
  if (consent.$state.get() !== 'granted') return;
  const endpoint = endpointOf(settings);
  if (endpoint) {
    // Not `sendBeacon`, which would add the visitor's cookies, and the page's query in the referrer.
    fetch(endpoint, {
      method: 'POST',
      body: JSON.stringify(report),
      keepalive: true,
      mode: 'no-cors',
      credentials: 'omit',
      referrerPolicy: 'strict-origin',
    }).catch((error) => log.info('could not send a report', error));
  }
  events.emit('vitals', report);
}
