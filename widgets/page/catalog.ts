import type { AppEntry, WidgetEntry } from '../../core/types';

export const widgets: WidgetEntry[] = [{ name: 'page', selector: 'body', when: 'ready' }];

export const apps: AppEntry[] = [
  { name: 'router', needs: ['signals', 'http'], answers: ['navigate'] },
  { name: 'element-transition' },
  { name: 'widgets' },
];
