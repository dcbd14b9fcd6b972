import type { AppEntry, WidgetEntry } from '../../core/types';

export const widgets: WidgetEntry[] = [
  {
    name: 'drawer',
    selector: '.layout-drawer',
    when: 'ready',
    controls: '.layout-drawer-hamburger,.hamburgerButton',
    needs: ['layers'],
  },
];

export const apps: AppEntry[] = [];
