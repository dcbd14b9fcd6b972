import type { AppEntry, WidgetEntry } from '../../core/types';

export const apps: AppEntry[] = [{ name: 'notification-bar' }];

export const widgets: WidgetEntry[] = [];
