import { useStore } from '@nanostores/react';
import { useState } from 'react';
import { Phrase, useText, useWidgetContext } from '../../../adapters/react';
import type { Geocoder } from '../../../adapters/services/geocoders/types';
import { AddressSearch } from '../address-search/address-search';
import type { Position } from '../shared/place';

export interface NearestOptions {
  geocoder?: Geocoder;
  /** The owner's wording for the button. */
  label?: string;
  canLocate: boolean;
}

/** Browsers give a position only on https or localhost. */
export const browserCanLocate = () => window.isSecureContext && !!navigator.geolocation;

const GEOLOCATION = { timeout: 50_000, maximumAge: 60_000 };

export function FindNearest({
  geocoder,
  label,
  canLocate,
  onFound,
}: NearestOptions & { onFound(position: Position): void }) {
  const runtime = useWidgetContext();
  const text = useText();
  const isLive = useStore(runtime.$environment) === 'live';
  const [state, setState] = useState<'idle' | 'locating' | 'denied' | 'failed'>('idle');

  function found(position: Position) {
    setState('idle');
    onFound(position);
  }

  function locate() {
    setState('locating');
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => found({ lat: coords.latitude, lng: coords.longitude }),
      (error) => setState(error.code === error.PERMISSION_DENIED ? 'denied' : 'failed'),
      GEOLOCATION,
    );
  }

  return (
    <div className="porchlight-locations-nearest">
      {geocoder && (
        <AddressSearch
          geocoder={geocoder}
          label={text('locations.address', 'Find the nearest to an address')}
          onChoose={({ x, y }) => found({ lat: y, lng: x })}
        />
      )}
      {canLocate && (
        <button type="button" className="dmGeoLocBtn dmWidget" disabled={!isLive} onClick={locate}>
          <span className="text">{label ?? text('locations.nearest', 'Find nearest location')}</span>
        </button>
      )}
      <div role="status">
        <Phrase>{state === 'locating' && text('locations.locating', 'Finding your location…')}</Phrase>
      </div>
      <div role="alert">
        <Phrase>
          {state === 'denied' &&
            text(
              'locations.denied',
              'We do not have permission to access your location. Please enable access in your settings',
            )}
        </Phrase>
        <Phrase>
          {state === 'failed' && text('locations.failed', 'We could not find your location. Please try again.')}
        </Phrase>
      </div>
    </div>
  );
}
