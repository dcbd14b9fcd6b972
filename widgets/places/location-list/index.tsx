import { mountIsland } from '../../../adapters/react/island';
import { chooseGeocoder } from '../../../adapters/services/geocoders/choose';
import { readAttribute, readBase64Json } from '../../../core/helpers/attributes';
import type { WidgetContext } from '../../../core/types';
import { askingOnce } from '../shared/consent';
import { distanceFormat } from './distance';
import { browserCanLocate } from './find-nearest';
import { LocationList } from './location-list';
import css from './location-list.css?text';
import { toLocations } from './locations';

/** The list is useful without address search, so a geocoder that cannot be had is only logged. */
async function loadGeocoder(runtime: WidgetContext) {
  if (!chooseGeocoder(runtime.settings, runtime.$site.get())) return;
  const library = await runtime.load('geocoder').catch((error) => runtime.log.warn('no address search', error));
  return library?.geocoder;
}

export default async function mount(element: HTMLElement, runtime: WidgetContext): Promise<void> {
  const locations = toLocations(readBase64Json<{ locations?: unknown }>(element, 'data-editor')?.locations);
  if (!locations.length) return;
  const unplaced = locations.filter(({ place }) => !place).length;
  if (unplaced) runtime.log.warn(`${unplaced} of ${locations.length} locations lack a valid latitude and longitude`);

  const serverText = (selector: string) => element.querySelector(selector)?.textContent?.trim() || undefined;
  const findsNearest =
    locations.length > 1 && unplaced < locations.length && !element.matches('.disableNearestLocation');
  const geocoder = findsNearest ? await loadGeocoder(runtime) : undefined;
  const formatDistance = distanceFormat(navigator.language);
  // The first use loads the locale's data, which takes longer than measuring 1,000 distances.
  if (findsNearest) runtime.scheduler.idle(() => formatDistance(0), runtime.signal);
  runtime.addStyle(css);
  mountIsland(
    element,
    <LocationList
      locations={locations}
      formatDistance={formatDistance}
      heading={serverText('.dmGeoInnerTitle')}
      provider={readAttribute(element, 'provider')}
      startsOnMap={!!element.querySelector('.dmGeoViewStateWrapper.isOff,.dmStState.isOff')}
      nearest={
        findsNearest ? { geocoder, label: serverText('.dmGeoLocBtn'), canLocate: browserCanLocate() } : undefined
      }
    />,
    { ...runtime, consent: askingOnce(runtime.consent) },
  );
}
