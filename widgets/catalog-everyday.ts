import type { AppEntry, WidgetEntry } from '../core/types';
import { apps as commerceApps } from './commerce/catalog';
import { apps as contentApps } from './content/catalog';
import { widgets as custom, apps as customApps } from './custom/catalog';
import { widgets as forms, apps as formsApps } from './forms/catalog';
import { apps as listingsApps } from './listings/catalog';
import { widgets as media, apps as mediaApps } from './media/catalog';
import { apps as membersApps } from './members/catalog';
import { widgets as motion, apps as motionApps } from './motion/catalog';
import { widgets as navigation, apps as navigationApps } from './navigation/catalog';
import { widgets as overlays, apps as overlaysApps } from './overlays/catalog';
import { widgets as pages, apps as pagesApps } from './page/catalog';
import { apps as placesApps } from './places/catalog';
import { apps as socialApps } from './social/catalog';

/** The widgets that most sites have, in the order they start. The entry holds this list. */
export const everydayWidgets: readonly WidgetEntry[] = [
  ...navigation,
  ...pages,
  ...custom,
  ...media,
  ...motion,
  ...forms,
  ...overlays,
];

/** Stands in for the occasional widgets' own `fallbackCss`, which is lost along with their list. */
export const UNFOLD_OCCASIONAL =
  '[data-porchlight-failed=catalog] :is([data-layout-type=tabs]>*,[data-layout-type=accordion]>*,.dmRestaurantMenu .hidden){display:block!important}' +
  '[data-porchlight-failed=catalog] :is([dmle_extension=ssraccordion] *,.revewTextWrapper){height:auto!important;max-height:none!important}';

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
