import type { Map as LeafletMap } from 'leaflet';
import { create } from '../../../core/helpers/create';
import type { WidgetContext } from '../../../core/types';

/**
 * The wheel and one finger scroll the page until the map is clicked or tapped, and again once the visitor
 * has left it. Returns the button that switches this on a touch screen, where a map can fill the window.
 */
export function guardGestures(map: LeafletMap, view: HTMLElement, runtime: WidgetContext): HTMLElement {
  const { signal, text } = runtime;
  const toggle = create('button', { type: 'button', class: 'porchlight-map-toggle' });
  let isActive = false;

  function setActive(active: boolean) {
    isActive = active;
    view.classList.toggle('is-active', active);
    map.scrollWheelZoom[active ? 'enable' : 'disable']();
    toggle.textContent = active ? text('map.done', 'Done') : text('map.move', 'Move map');
  }
  setActive(false);

  // Captured, so that this runs before Leaflet sees the same press. A mouse cannot trap scrolling by dragging.
  function onPointerDown({ target, pointerType }: PointerEvent) {
    // In the editor a drag moves the widget itself.
    const mayDrag = runtime.$environment.get() !== 'editor' && (isActive || pointerType === 'mouse');
    if (view.contains(target as Node)) map.dragging[mayDrag ? 'enable' : 'disable']();
    else if (isActive) setActive(false);
  }

  addEventListener('pointerdown', onPointerDown, { capture: true, signal });
  view.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && setActive(false));
  toggle.addEventListener('click', () => setActive(!isActive));
  map.on('click dragstart', () => setActive(true));
  return toggle;
}
