import { forwardRef, useMemo, useState } from 'react';
import { type Failing, useScopedEffect } from '../../../adapters/react/public/behaviour';
import { linkOrNothing, type PropsOn } from '../../../adapters/react/public/parts';
import { useByContent } from '../../../adapters/react/public/provider';
import { useSiteContext } from '../../../adapters/react/public/site';
import { useIsHydrated } from '../../../adapters/react/public/sources';
import { WidgetBox } from '../../../adapters/react/public/widget-box';
import { chooseGeocoder } from '../../../adapters/services/geocoders/choose';
import type { Geocoder } from '../../../adapters/services/geocoders/types';
import { askingOnce } from '../shared/consent';
import { loaders } from '../shared/loaders';
import { distanceFormat } from './distance';
import { browserCanLocate } from './find-nearest';
import { LocationList as Views } from './location-list';
import css from './location-list.css?text';
import { toLocations } from './locations';

export type ListedLocation = { latitude: number; longitude: number } & Partial<
  Record<'title' | 'formattedAddress' | 'description' | 'phone' | 'url', string>
>;

export type LocationListProps = PropsOn<'div', Failing & { locations: ListedLocation[]; children?: never }>;

/** Branches as a list or on a map, with a way to find the nearest. */
export const LocationList = /* @__PURE__ */ forwardRef<HTMLDivElement, LocationListProps>(function LocationList(
  { locations: given, onError, ...rest },
  ref,
) {
  const site = useSiteContext({ name: 'LocationList', loaders, onError });
  const context = useMemo(() => ({ ...site, consent: askingOnce(site.consent) }), [site]);
  const isHydrated = useIsHydrated();
  const entries = useByContent(given);
  const locations = useMemo(() => {
    const present = entries.filter(Boolean);
    return toLocations(present).map((location, at) => ({ ...location, link: linkOrNothing(present[at]?.url) }));
  }, [entries]);
  const unplaced = locations.filter(({ place }) => !place).length;
  const findsNearest = locations.length > 1 && unplaced < locations.length;
  const formatDistance = useMemo(() => distanceFormat(isHydrated ? navigator.language : 'en'), [isHydrated]);
  const [geocoder, setGeocoder] = useState<Geocoder>();

  useScopedEffect(() => {
    if (unplaced) site.log.warn(`${unplaced} of ${locations.length} locations lack a valid latitude and longitude`);
  }, [locations]);

  useScopedEffect(
    (signal) => {
      if (!findsNearest || !chooseGeocoder(site.settings, site.$site.get())) return;
      site.load('geocoder').then(
        (library) => signal.aborted || setGeocoder(library.geocoder),
        (error) => signal.aborted || site.log.warn('no address search', error),
      );
    },
    [site, findsNearest],
  );

  const nearest = findsNearest ? { geocoder, canLocate: !isHydrated || browserCanLocate() } : undefined;
  return (
    <WidgetBox {...rest} ref={ref} context={context} widgetClass="dmGeoLocation" css={css}>
      {locations.length > 0 && <Views {...{ locations, nearest, formatDistance }} startsOnMap={false} />}
    </WidgetBox>
  );
});
