import { useEffect, useRef } from 'react';
import { useWidgetContext } from '../../../adapters/react';
import { childController } from '../../../core/helpers/scope';
import type { MapContent } from '../shared/place';
import { showMap } from '../shared/show-map';

/** React leaves the container empty, for Leaflet. A change to any prop draws the map afresh. */
export function MapView({ places, provider, onSelect }: Pick<MapContent, 'places' | 'provider' | 'onSelect'>) {
  const runtime = useWidgetContext();
  const container = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const life = childController(runtime.signal);
    showMap(container.current as HTMLElement, { places, provider, onSelect }, { ...runtime, signal: life.signal });
    return () => life.abort();
  }, [places, provider, onSelect, runtime]);

  return (
    <div className="dmGeoMLocMapView">
      <div className="dmGeoMLocMapViewMap">
        <div ref={container} className="mapContainer" />
      </div>
    </div>
  );
}
