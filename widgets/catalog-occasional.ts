import type { WidgetEntry } from '../core/types';
import { widgets as commerce } from './commerce/catalog';
import { widgets as content } from './content/catalog';
import { widgets as listings } from './listings/catalog';
import { occasional as media } from './media/catalog';
import { widgets as members } from './members/catalog';
import { occasional as navigation } from './navigation/catalog';
import { widgets as places } from './places/catalog';
import { widgets as social } from './social/catalog';

/** The other widgets. Their list loads beside the entry, and does not hold up the parser. */
export const occasionalWidgets: readonly WidgetEntry[] = [
  ...navigation,
  ...media,
  ...listings,
  ...content,
  ...places,
  ...social,
  ...commerce,
  ...members,
];
