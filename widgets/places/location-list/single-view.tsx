import { useMemo, useRef } from 'react';
import { EVENTS } from '../../../adapters/page/event-names';
import { useBrowserLayoutEffect, useText, useWidgetContext } from '../../../adapters/react';
import { mapLinkTo } from '../shared/place';
import type { Location } from './locations';
import { MapView } from './map-view';

interface Props {
  location: Location;
  distance?: string;
  provider?: string;
  /** Absent when this is the only location. */
  onSeeAll?(): void;
}

export function SingleView({ location, distance, provider, onSeeAll }: Props) {
  const { title, address, description, phone, link, place } = location;
  const { events } = useWidgetContext();
  const text = useText();
  const details = useRef<HTMLElement>(null);
  const places = useMemo(() => place && [place], [place]);
  const identity = JSON.stringify([location, distance]);
  const wasChosen = !!onSeeAll;

  useBrowserLayoutEffect(() => {
    if (wasChosen && identity) details.current?.focus();
  }, [wasChosen, identity]);

  return (
    <div className="dmGeoSingleView">
      {/* New for each place and distance, since the words of a translated page cannot be changed. */}
      <section key={identity} ref={details} tabIndex={-1} aria-label={title ?? address}>
        {title && <div className="dmGeoSVTitle">{title}</div>}
        {address && <div className="dmGeoSVAddr">{address}</div>}
        {distance && <div className="porchlight-locations-distance">{distance}</div>}
        {description && <div className="dmGeoSVMoreInfo">{description}</div>}
        {phone && (
          <div className="dmGeoSVPhone">
            <a href={`tel:${phone.number}`} onClick={() => events.emit(EVENTS.CLICK_TO_CALL, null)}>
              {phone.label}
            </a>
          </div>
        )}
        {(place || address) && (
          <a href={mapLinkTo(place ?? location)} target="_blank" rel="noopener">
            {text('map.open', 'Open in Google Maps')}
          </a>
        )}
        {link && (
          <a className="dmGeoSVGoToPage" href={link}>
            {text('locations.page', 'Go to location page')}
          </a>
        )}
        {onSeeAll && (
          <button type="button" className="dmGeoSVSeeAll" onClick={onSeeAll}>
            {text('locations.all', 'See all locations')}
          </button>
        )}
      </section>
      {places && <MapView places={places} provider={provider} />}
    </div>
  );
}
