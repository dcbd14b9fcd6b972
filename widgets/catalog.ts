import type { AppEntry, WidgetEntry } from '../core/types';
import { widgets as commerce, apps as commerceApps } from './commerce/catalog';
import { widgets as content, apps as contentApps } from './content/catalog';
import { widgets as custom, apps as customApps } from './custom/catalog';
import { widgets as forms, apps as formsApps } from './forms/catalog';
import { widgets as listings, apps as listingsApps } from './listings/catalog';
import { widgets as media, apps as mediaApps } from './media/catalog';
import { widgets as members, apps as membersApps } from './members/catalog';
import { widgets as motion, apps as motionApps } from './motion/catalog';
import { widgets as navigation, apps as navigationApps } from './navigation/catalog';
import { widgets as overlays, apps as overlaysApps } from './overlays/catalog';
import { widgets as pages, apps as pagesApps } from './pages/catalog';
import { widgets as places, apps as placesApps } from './places/catalog';
import { widgets as social, apps as socialApps } from './social/catalog';

/** Every widget, in the order they start: plain data, which the host reads too. Each family lists its own. */
export const catalog: readonly WidgetEntry[] = [
  ...navigation,
  ...pages,
  ...custom,
  ...media,
  ...motion,
  ...forms,
  ...overlays,
  ...listings,
  ...content,
  ...places,
  ...social,
  ...commerce,
  ...members,
];

/** Every module that is opened by name. */
export const apps: readonly AppEntry[] = [
  ...navigationApps,
  ...pagesApps,
  ...customApps,
  ...mediaApps,
  ...motionApps,
  ...formsApps,
  ...overlaysApps,
  ...listingsApps,
  ...contentApps,
  ...placesApps,
  ...socialApps,
  ...commerceApps,
  ...membersApps,
];
