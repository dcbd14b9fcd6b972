import type { Map as LeafletMap } from 'leaflet';
import { Popup } from 'leaflet/src/layer/Popup.js';
import { create } from '../../../core/helpers/create';
import type { WidgetContext } from '../../../core/types';
import { linkToMapApp } from '../shared/outside-link';
import { type MapContent, nameOf, type Place } from '../shared/place';
import { symbolButton } from './controls';

export interface Popups {
  /** Describes places that share a spot. With an `opener`, the focus moves to the popup and later goes back. */
  show(places: Place[], opener?: HTMLElement, onSelect?: MapContent['onSelect']): void;
}

/** Kept free of a popup's text: its padding, with the zoom buttons beside it or the pin below. */
const ROOM_ACROSS = 105;
const ROOM_DOWN = 80;

export function createPopups(map: LeafletMap, { text }: WidgetContext): Popups {
  const popup = new Popup({
    className: 'map-popup-wrapper',
    offset: [0, -36],
    autoPanPaddingBottomRight: [52, 5],
    closeButton: false,
    // Leaflet would go on swallowing Escape after the popup has closed, and a dialog around the map needs it.
    closeOnEscapeKey: false,
  });
  let returnTo: HTMLElement | undefined;

  function close() {
    const hadFocus = popup.getElement()?.contains(document.activeElement);
    popup.close();
    if (hadFocus) (returnTo?.isConnected ? returnTo : map.getContainer()).focus({ preventScroll: true });
  }

  map.getContainer().addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !popup.isOpen()) return;
    event.preventDefault();
    close();
  });

  function describe(place: Place): HTMLElement {
    const { title, description = place.address } = place;
    return create(
      'div',
      {},
      title ? create('div', { class: 'map-popup-title' }, title) : '',
      description ? create('div', { class: 'map-popup-description' }, description) : '',
      linkToMapApp(place, text),
    );
  }

  function offer(place: Place, onSelect: (place: Place) => void): HTMLElement {
    const name = nameOf(place) ?? text('map.marker', 'Location');
    const button = create('button', { type: 'button', class: 'porchlight-map-choice' }, name);
    button.addEventListener('click', () => onSelect(place));
    return button;
  }

  return {
    show(places, opener, onSelect) {
      const closeButton = symbolButton('×', text('map.close', 'Close'), close);
      closeButton.className = 'porchlight-map-close';
      const entries = places.map((place) => (onSelect ? offer(place, onSelect) : describe(place)));
      const body = create('div', { tabindex: -1 }, ...entries, closeButton);
      const { x: width, y: height } = map.getSize();
      Object.assign(popup.options, { maxWidth: Math.min(260, width - ROOM_ACROSS), maxHeight: height - ROOM_DOWN });
      popup
        .setLatLng(places[0] as Place)
        .setContent(body)
        .openOn(map);
      returnTo = opener;
      if (opener) body.focus({ preventScroll: true });
    },
  };
}
