import type { WidgetEntry } from '../core/types';
import { everydayWidgets } from './catalog-everyday';
import { occasionalWidgets } from './catalog-occasional';

export { apps } from './catalog-everyday';
export { occasionalWidgets };

/** Every widget: plain data, which the build and the host read. Each family lists its own. */
export const catalog: readonly WidgetEntry[] = [...everydayWidgets, ...occasionalWidgets];
