import type { WidgetContext } from '../../../core/types';

/** The consent gate for whoever answers at `url`. The site's own server is no third party. */
export async function whenAllowed(
  url: string,
  service: string | undefined,
  element: HTMLElement,
  { consent, signal }: WidgetContext,
): Promise<void> {
  const { origin, hostname } = new URL(url.replace('{s}.', ''), document.baseURI);
  if (origin !== location.origin) await consent.whenGranted(signal, { service: service ?? hostname, element });
}

/** A gate that asks once for each service, for a widget that draws a new map with every choice. */
export function askingOnce(consent: WidgetContext['consent']): WidgetContext['consent'] {
  const allowed = new Set<unknown>();
  return {
    ...consent,
    async whenGranted(signal, thirdParty) {
      const service = typeof thirdParty === 'object' ? thirdParty.service : thirdParty;
      if (!allowed.has(service)) await consent.whenGranted(signal, thirdParty);
      allowed.add(service);
    },
  };
}
