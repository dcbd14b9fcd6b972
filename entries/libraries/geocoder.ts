import { createGeocoder } from '../../adapters/services/geocoders';
import { chooseGeocoder } from '../../adapters/services/geocoders/choose';
import type { Libraries, Runtime } from '../../core/types';

/** One geocoder for the page, so that its widgets share the cache and the rate limit. */
export function create(runtime: Runtime): Libraries['geocoder'] {
  const settings = chooseGeocoder(runtime.settings, runtime.$site.get());
  return { geocoder: settings && createGeocoder(settings, runtime) };
}
