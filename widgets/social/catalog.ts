import type { AppEntry, WidgetEntry } from '../../core/types';

export const widgets: WidgetEntry[] = [
  { name: 'share', selector: '.dmShare', when: 'visible', controls: '.shareLink' },
  { name: 'embed', selector: '.dmTwitterFeed,.fb-page,.fb-comments,.fb-like', when: 'visible' },
];

export const apps: AppEntry[] = [];
