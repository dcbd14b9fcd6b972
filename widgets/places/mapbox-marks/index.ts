// What Mapbox's terms ask for beside its credit. Apart from Leaflet, so that other maps do not carry the logo.
import type { WidgetContext } from '../../../core/types';
import { outsideLink } from '../shared/outside-link';
import css from './mapbox-logo.css?text';

function addMarks(credits: HTMLElement, { text, addStyle }: WidgetContext): void {
  addStyle(css);
  const logo = outsideLink('https://www.mapbox.com/', '');
  credits.before(Object.assign(logo, { className: 'porchlight-mapbox-logo', title: 'Mapbox' }));
  credits.append(outsideLink('https://www.mapbox.com/map-feedback/', text('map.improve', 'Improve this map')));
}

export const startService = () => ({ addMarks });
