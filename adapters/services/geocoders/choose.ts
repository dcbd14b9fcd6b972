import type { GeocoderSettings, Settings, Site } from '../../../core/types';

/** The owner's geocoder, or else the one that the page names if the page also has what it takes to use it. */
export function chooseGeocoder({ geocoder }: Settings, { commonProps, exported }: Site): GeocoderSettings | undefined {
  if (geocoder) return geocoder;
  const provider = commonProps['common.geocodeProvider'];
  const key = commonProps['common.mapbox.token'];
  if (provider === 'mapbox' && key) return { provider, key: `${key}` };
  // Mappy takes no key, but the builder's arrangement with it does not travel with an export.
  return provider === 'mappy' && !exported ? { provider } : undefined;
}
