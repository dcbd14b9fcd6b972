import { forwardRef, useEffect, useMemo, useRef } from 'react';
import { type Failing, useBehaviour } from '../../../adapters/react/public/behaviour';
import { classes, type PropsOn, Style } from '../../../adapters/react/public/parts';
import { useByContent, useText } from '../../../adapters/react/public/provider';
import { useSiteBehaviour } from '../../../adapters/react/public/site';
import { useLatest } from '../../../adapters/react/public/sources';
import { whenNear } from '../../../core/helpers/near';
import type { Settings } from '../../../core/types';
import { loaders } from '../shared/loaders';
import css from '../shared/map-frame.css?text';
import { type MapContent, mapLinkTo, type Place, type Position, toPosition } from '../shared/place';
import { drawInFrame, MAX_PLACES_AS_TEXT } from '../shared/show-map';

export type MapMarker = Place;

interface OwnProps extends Failing {
  /** Default: a view that holds every marker. With no `markers`, it gets one itself. */
  center?: Position;
  /** From 1 to the tiles' closest. Default 14 beside a `center`. */
  zoom?: number;
  markers?: readonly MapMarker[];
  /** Default: the provider's or the site's, or else OpenStreetMap. */
  tiles?: Settings['tiles'];
  /** Takes a press on a marker, in the place of its popup. `index` is its place in `markers`. */
  onMarkerSelect?(marker: MapMarker, index: number): void;
  /** The view has come to rest somewhere. */
  onViewChange?(view: { center: Position; zoom: number }): void;
  children?: never;
}

export type MapViewProps = PropsOn<'div', OwnProps> & ({ center: Position } | { markers: readonly MapMarker[] });

const isOnGlobe = (position: Position | undefined) => !!toPosition(position?.lat, position?.lng);

/**
 * A map, 200 px high unless you give it a height. Its places are text with a link until it is near the window and
 * Leaflet and a tile have come. New props change the map that is there.
 */
export const MapView = /* @__PURE__ */ forwardRef<HTMLDivElement, MapViewProps>(function MapView(
  { center, zoom, markers, tiles, onMarkerSelect, onViewChange, onError, className, ...rest },
  ref,
) {
  const text = useText();
  const frame = useRef<HTMLDivElement>(null);
  const gate = useRef<HTMLDivElement>(null);
  const given = useByContent(markers ?? (center ? [center] : []));
  const places = useMemo(() => given.filter(isOnGlobe), [given]);
  const view = useByContent({ center: isOnGlobe(center) ? center : undefined, zoom });
  const isDrawable = !!view.center || places.length > 0;
  const faults = given.length - places.length + Number(!!markers && !!center && !view.center);
  const handlers = useLatest({ onMarkerSelect, onViewChange, given });
  const selects = !!onMarkerSelect;

  const content = useMemo<MapContent>(
    () => ({
      ...view,
      places,
      onSelect: selects
        ? (place) => handlers.current.onMarkerSelect?.(place, handlers.current.given.indexOf(place))
        : undefined,
      onMove: ({ lat, lng }, level) => handlers.current.onViewChange?.({ center: { lat, lng }, zoom: level }),
    }),
    [view, places, selects, handlers],
  );
  const latest = useLatest(content);
  const update = useRef<(content: MapContent, refits: boolean) => void>(undefined);

  useBehaviour(
    { name: 'MapView', onError },
    ({ log }) => {
      if (faults) log.warn(`left out ${faults} of its positions, for want of a valid lat and lng`);
      else if (!isDrawable) log.warn('it needs a center or a marker');
    },
    [faults, isDrawable],
  );

  useSiteBehaviour(
    { name: 'MapView', loaders, onError },
    (context) => {
      const { signal, log, settings } = context;
      const box = frame.current as HTMLElement;
      box.classList.remove('is-drawn');
      update.current = undefined;
      function onDrawn(show: NonNullable<typeof update.current>) {
        update.current = show;
        show(latest.current, true);
      }
      const draw = () =>
        drawInFrame(
          box,
          gate.current as HTMLElement,
          { ...latest.current, onDrawn },
          { ...context, settings: { ...settings, tiles: tiles ?? settings.tiles } },
        ).catch((error) => signal.aborted || log.warn('could not draw the map', error));
      if (isDrawable) whenNear([box], draw, signal);
    },
    [isDrawable, useByContent(tiles)],
  );

  // Other markers leave the view where the visitor has put it, unless it is they that make the view.
  const fitted = useRef(view);
  useEffect(() => {
    if (isDrawable) update.current?.(content, fitted.current !== view || !view.center);
    fitted.current = view;
  }, [content, view, isDrawable]);

  const listed: Place[] = given.length || !view.center ? [...given] : [view.center];
  return (
    <>
      <Style name="map" css={css} />
      <div {...rest} ref={ref} className={classes('porchlight-map-box', className)}>
        <div ref={frame} className="porchlight-map">
          <div className="porchlight-map-text">
            <div ref={gate} />
            {listed.slice(0, MAX_PLACES_AS_TEXT).map((place, at) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: places have no identity, and a line holds no state
              <div key={at}>
                {[place?.title, place?.address].filter(Boolean).join(', ')}
                {(isOnGlobe(place) || place?.address) && (
                  <a
                    href={mapLinkTo(isOnGlobe(place) ? place : { address: place.address })}
                    target="_blank"
                    rel="noopener"
                  >
                    {text('map.open', 'Open in Google Maps')}
                  </a>
                )}
              </div>
            ))}
          </div>
        </div>
      </div>
    </>
  );
});
