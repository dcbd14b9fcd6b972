import type { AppEntry, WidgetEntry } from '../../core/types';

export const widgets: WidgetEntry[] = [{ name: 'page', selector: 'body', when: 'ready' }];

export const apps: AppEntry[] = [{ name: 'router' }, { name: 'element-transition' }, { name: 'widgets' }];
