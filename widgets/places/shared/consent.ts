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
