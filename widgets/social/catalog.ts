import type { AppEntry, WidgetEntry } from '../../core/types';

export const widgets: WidgetEntry[] = [];

export const apps: AppEntry[] = [];
