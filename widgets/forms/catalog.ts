import type { AppEntry, WidgetEntry } from '../../core/types';

export const widgets: WidgetEntry[] = [
  { name: 'contact-form', selector: '.dmform', when: 'visible', controls: '.dmform form,.fileUploadLink' },
];

export const apps: AppEntry[] = [];
