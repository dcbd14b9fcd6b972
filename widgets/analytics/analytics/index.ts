// The owner's own Google tag or Tag Manager container. We load neither.

import { areMetricsOn } from '../../../adapters/editor/flags';
import { batched } from '../../../adapters/page/batch';
import { AFTER_NAVIGATION, EVENTS } from '../../../adapters/page/event-names';
import type { Runtime } from '../../../core/types';

declare global {
  interface Window {
    dataLayer?: unknown[];
    gtag?(command: 'event', name: string, parameters: object): void;
    _dm_gaq?: { externalGaqID?: string };
  }
}

/** Takes one of the runtime's events. */
export type Track = (name: string, value: unknown) => void;

const DELAY_MS = 500;

/** GA4 takes up to 40 letters, digits and underscores. */
const trackerName = (name: string) =>
  name
    .replace(/^event-/, '')
    .replace(/\W/g, '_')
    .slice(0, 40);

/** Never what a visitor typed: a form's answers are a list, and give no label. */
function labelOf(value: unknown): string | undefined {
  if (typeof value === 'string' || typeof value === 'number') return `${value}`;
  const { ruleType, ruleId } = Object(value);
  return ruleId ? [ruleType, ruleId].filter(Boolean).join('__') : undefined;
}

/** The owner's property. Universal Analytics has closed, so its ids name nothing. */
function destination() {
  const id = window._dm_gaq?.externalGaqID;
  return id && !id.startsWith('UA-') ? { send_to: id } : {};
}

function sendEvent(event: string, category: string, label: string | undefined) {
  const details = { event_category: category, event_label: label };
  // gtag writes to the data layer too, where Tag Manager would see the event twice.
  if (window.gtag) window.gtag('event', event, { ...destination(), ...details });
  else window.dataLayer?.push({ event, ...details });
}

export function startService(runtime: Runtime): Track {
  const waiting = new Map<string, () => void>();
  const isAllowed = () =>
    areMetricsOn(runtime) &&
    !runtime.$site.get().parameters.disableTracking &&
    runtime.consent.$state.get() === 'granted';

  const sendSoon = batched(() => {
    const sends = [...waiting.values()];
    waiting.clear();
    if (isAllowed()) for (const send of sends) send();
  }, DELAY_MS);

  function pageView(address: string, from: unknown) {
    const { pathname, hostname } = new URL(address);
    const { title } = document;
    return () => {
      window.dataLayer?.push({
        event: 'dPageView',
        'Page Path': pathname,
        'Page URL': address,
        'Page Hostname': hostname,
        Referrer: from,
      });
      if (runtime.settings.analytics?.pageViews)
        window.gtag?.('event', 'page_view', { ...destination(), page_location: address, page_title: title });
    };
  }

  return (name, value) => {
    // The page's own tracking script counts impressions.
    if (!isAllowed() || name === EVENTS.PERSONALIZATION_RULE_IMPRESSION) return;
    if (name === AFTER_NAVIGATION) {
      const { pageUrl = location.href, referrer } = Object(value);
      waiting.set(pageUrl, pageView(pageUrl, referrer));
    } else {
      const isIntegration = name === 'form_integration';
      const label = isIntegration ? undefined : labelOf(value);
      const event = trackerName(isIntegration ? `${value}` : name);
      // One key for one action, however many handlers report it.
      waiting.set(`${event} ${label}`, () => sendEvent(event, trackerName(name), label));
    }
    sendSoon();
  };
}
