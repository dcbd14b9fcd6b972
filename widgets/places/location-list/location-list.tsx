import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useText } from '../../../adapters/react';
import type { Position } from '../shared/place';
import { distanceBetween, distanceFormat, nearestFirst } from './distance';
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
}

export function LocationList({ locations, heading, provider, startsOnMap, nearest }: Props) {
  const text = useText();
  const isSingle = locations.length === 1;
  const [chosen, setChosen] = useState(isSingle ? locations[0] : undefined);
  const [origin, setOrigin] = useState<Position>();
  const sorted = useMemo(() => (origin ? nearestFirst(locations, origin) : locations), [locations, origin]);
  const format = useMemo(() => origin && distanceFormat(navigator.language), [origin]);
  const overview = useRef<HTMLDivElement>(null);
  const opener = useRef<Element | null>(null);

  const distanceTo = ({ place }: Location) =>
    origin &&
    place &&
    format &&
    text('locations.away', '{distance} away', { distance: format(distanceBetween(origin, place)) });

  const choose = useCallback((location?: Location) => {
    opener.current = document.activeElement;
    setChosen(location);
  }, []);

  function showNearest(position: Position) {
    setOrigin(position);
    choose(nearestFirst(locations, position)[0]);
  }

  // "See all" has just gone, and the focus with it.
  useLayoutEffect(() => {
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
          <Overview {...{ locations, sorted, provider, startsOnMap, distanceTo }} onChoose={choose} />
        </div>
      )}
      {chosen && (
        <SingleView
          location={chosen}
          distance={distanceTo(chosen)}
          provider={provider}
          onSeeAll={isSingle ? undefined : () => setChosen(undefined)}
        />
      )}
    </div>
  );
}
