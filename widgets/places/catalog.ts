import type { AppEntry, WidgetEntry } from '../../core/types';

export const widgets: WidgetEntry[] = [
  { name: 'inline-map', selector: 'div.inlineMap,[data-drawn-map]', when: 'visible' },
  { name: 'location-list', selector: '.dmGeoLocation', when: 'visible' },
  { name: 'address-search', selector: '[data-address-search]', when: 'visible' },
];

export const apps: AppEntry[] = [{ name: 'map', answers: ['drawMap'] }];
