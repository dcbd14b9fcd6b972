import type { AppEntry, WidgetEntry } from '../core/types';
import { apps as formApps, widgets as forms } from './forms/catalog';
import { widgets as media, apps as mediaApps } from './media/catalog';
import { widgets as motion, apps as motionApps } from './motion/catalog';
import { widgets as navigation, apps as navigationApps } from './navigation/catalog';
import { apps as overlayApps, widgets as overlays } from './overlays/catalog';

/** Every widget, in the order they start: plain data, which the host reads too. Each family lists its own. */
export const catalog: readonly WidgetEntry[] = [...navigation, ...media, ...motion, ...forms, ...overlays];

/** Every module that is opened by name. */
export const apps: readonly AppEntry[] = [...navigationApps, ...mediaApps, ...motionApps, ...formApps, ...overlayApps];
