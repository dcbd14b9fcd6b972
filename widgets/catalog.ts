import type { AppEntry, WidgetEntry } from '../core/types';
import * as navigation from './navigation/catalog';
import * as overlays from './overlays/catalog';

/** Every widget: plain data, which the host reads too. Each family lists its own. */
export const catalog: readonly WidgetEntry[] = [...navigation.widgets];

/** Every module that is opened by name. */
export const apps: readonly AppEntry[] = [...overlays.apps];
