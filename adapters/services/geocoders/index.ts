import type { Runtime } from '../../../core/types';
import { chooseGeocoder } from './choose';
import { createGeocoder } from './geocoder';
import type { Geocoder } from './types';

/** One geocoder for the page, so that its widgets share the cache and the rate limit. */
export function startService(runtime: Runtime): { geocoder?: Geocoder } {
  const settings = chooseGeocoder(runtime.settings, runtime.$site.get());
  return { geocoder: settings && createGeocoder(settings, runtime) };
}
