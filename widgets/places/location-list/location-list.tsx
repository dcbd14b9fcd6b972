import { useCallback, useMemo, useRef, useState } from 'react';
import { useBrowserLayoutEffect, useText } from '../../../adapters/react';
import type { Position } from '../shared/place';
import { distanceBetween, nearestFirst, nearestTo } from './distance';
import { FindNearest, type NearestOptions } from './find-nearest';
import type { Location } from './locations';
import { Overview } from './overview';
import { SingleView } from './single-view';

interface Props {
  locations: Location[];
  heading?: string;
  provider?: string;
  startsOnMap: boolean;
  nearest?: NearestOptions;
  formatDistance(kilometres: number): string;
}

export function LocationList({ locations, heading, provider, startsOnMap, nearest, formatDistance }: Props) {
  const text = useText();
  const isSingle = locations.length === 1;
  const [picked, setChosen] = useState<Location>();
  const chosen = isSingle ? locations[0] : locations.find((location) => location === picked);
  const [origin, setOrigin] = useState<Position>();
  // The list is hidden when an origin is found, and is put in its order only if the visitor goes back to it.
  const [listOrigin, setListOrigin] = useState<Position>();
  const overview = useRef<HTMLDivElement>(null);
  const opener = useRef<Element | null>(null);

  const distanceFrom = useCallback(
    (from: Position | undefined, { place }: Location) =>
      from &&
      place &&
      text('locations.away', '{distance} away', { distance: formatDistance(distanceBetween(from, place)) }),
    [text, formatDistance],
  );

  const choose = useCallback((location?: Location) => {
    opener.current = document.activeElement;
    setChosen(location);
  }, []);

  function showNearest(position: Position) {
    setOrigin(position);
    choose(nearestTo(position, locations));
  }

  function seeAll() {
    setListOrigin(origin);
    setChosen(undefined);
  }

  // The same element each time, so that opening and closing a location does not render the list again.
  const listAndMap = useMemo(
    () => (
      <Overview
        {...{ locations, provider, startsOnMap }}
        sorted={listOrigin ? nearestFirst(locations, listOrigin) : locations}
        distanceTo={(location) => distanceFrom(listOrigin, location)}
        onChoose={choose}
      />
    ),
    [locations, provider, startsOnMap, listOrigin, distanceFrom, choose],
  );

  // "See all" has just gone, and the focus with it.
  useBrowserLayoutEffect(() => {
    if (chosen || !opener.current) return;
    const target = overview.current?.contains(opener.current) ? (opener.current as HTMLElement) : overview.current;
    target?.focus();
  }, [chosen]);

  return (
    <div className="dmGeoInnerWrapper porchlight-locations">
      {heading && <h3 className="dmGeoInnerTitle">{heading}</h3>}
      {nearest && <FindNearest {...nearest} onFound={showNearest} />}
      {!isSingle && (
        // Hidden, not removed, so that the list and the map are as the visitor left them.
        <div ref={overview} hidden={!!chosen} tabIndex={-1}>
          {listAndMap}
        </div>
      )}
      {chosen && (
        <SingleView
          location={chosen}
          distance={distanceFrom(origin, chosen)}
          provider={provider}
          onSeeAll={isSingle ? undefined : seeAll}
        />
      )}
    </div>
  );
}
