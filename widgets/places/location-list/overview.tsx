import { useCallback, useMemo, useRef, useState } from 'react';
import { Phrase, useBrowserLayoutEffect, useText } from '../../../adapters/react';
import type { Place } from '../shared/place';
import type { Location } from './locations';
import { MapView } from './map-view';

interface ListProps {
  sorted: Location[];
  distanceTo(location: Location): string | undefined;
  onChoose(location?: Location): void;
}

interface Props extends ListProps {
  locations: Location[];
  provider?: string;
  startsOnMap: boolean;
}

const PAGE_SIZE = 30;

/** Long lists grow a page at a time, which keeps every tap quick and the rest of the page within reach. */
function List({ sorted, distanceTo, onChoose }: ListProps) {
  const text = useText();
  const list = useRef<HTMLUListElement>(null);
  const [shown, setShown] = useState(PAGE_SIZE);

  useBrowserLayoutEffect(() => {
    if (shown > PAGE_SIZE) list.current?.children[shown - PAGE_SIZE]?.querySelector('button')?.focus();
  }, [shown]);

  return (
    <>
      <ul ref={list} className="dmGeoMLocList">
        {sorted.slice(0, shown).map((location, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the builder's ids may repeat, and an item holds no state
          <li key={index} className="dmGeoMLocItem" {...{ geoid: location.id }}>
            <button type="button" onClick={() => onChoose(location)}>
              <span className="dmGeoMLocItemTitle">
                <Phrase>{location.title ?? location.address ?? text('map.marker', 'Location')}</Phrase>
              </span>{' '}
              <span className="dmGeoMLocItemDetails">
                <Phrase>{location.title && location.address}</Phrase>
              </span>{' '}
              <span className="porchlight-locations-distance">
                <Phrase>{distanceTo(location)}</Phrase>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {shown < sorted.length && (
        <button type="button" className="porchlight-locations-more" onClick={() => setShown(shown + PAGE_SIZE)}>
          <Phrase>{text('locations.more', 'Show more ({count} left)', { count: sorted.length - shown })}</Phrase>
        </button>
      )}
    </>
  );
}

export function Overview({ locations, provider, startsOnMap, ...listProps }: Props) {
  const { onChoose } = listProps;
  const text = useText();
  const places = useMemo(() => locations.flatMap(({ place }) => place ?? []), [locations]);
  const [isOnMap, setOnMap] = useState(startsOnMap && places.length > 0);
  // The map costs nothing until it is first asked for.
  const wasOnMap = useRef(false);
  wasOnMap.current ||= isOnMap;
  const choosePlace = useCallback(
    (chosen: Place) => onChoose(locations.find(({ place }) => place === chosen)),
    [locations, onChoose],
  );

  return (
    <>
      {places.length > 0 && (
        <div className={`dmGeoViewStateWrapper${isOnMap ? ' isOff' : ''}`}>
          <button type="button" className="dmGeoStList" aria-pressed={!isOnMap} onClick={() => setOnMap(false)}>
            {text('locations.list', 'List')}
          </button>
          <button type="button" className="dmGeoStMap" aria-pressed={isOnMap} onClick={() => setOnMap(true)}>
            {text('locations.map', 'Map')}
          </button>
        </div>
      )}
      <div hidden={isOnMap}>
        <List {...listProps} />
      </div>
      <div hidden={!isOnMap}>
        {wasOnMap.current && <MapView places={places} provider={provider} onSelect={choosePlace} />}
      </div>
    </>
  );
}
