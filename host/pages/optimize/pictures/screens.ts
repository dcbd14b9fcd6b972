// The windows that a page is fitted to, and what each of them shows first.
import type { Device } from '../../../../core/types';
import type { Element } from '../../html/query';
import type { Draft } from '../draft';
import type { Size } from './codec';
import { type Box, type Layout, roughLayout } from './rough-layout';

/** A picture that a window shows with no scrolling. */
export interface Contender {
  area: number;
  /** The attributes of a `link` that fetches it. */
  preload: Record<string, string | undefined>;
  /** If it is an `img`. */
  image?: Element;
}

export interface Screen extends Layout {
  /** Whether it is a phone's, on a page that larger windows get too. */
  isNarrow: boolean;
  contenders: Contender[];
}

/** Few eyes can tell more picture pixels than this to a CSS pixel. */
export const DENSITY = 2;
/** Up to here a window gets the copies that were made for phones. */
export const NARROW_PIXELS = 480;

const PHONE = { width: 430, height: 860 };
const TABLET = { width: 1024, height: 1100 };
const DESKTOP = { width: 1440, height: 900 };
const WINDOWS: Record<Device, Size[]> = { mobile: [PHONE], tablet: [TABLET], desktop: [PHONE, DESKTOP] };

export function screensFor(draft: Draft, sizes: Map<Element, Size | undefined>): Screen[] {
  const windows = WINDOWS[draft.device];
  return windows.map((window) => ({
    ...roughLayout(draft, window, sizes),
    isNarrow: windows.length > 1 && window === PHONE,
    contenders: [],
  }));
}

/** How much of an element the window shows before any scrolling. */
export function areaInView({ window, boxes }: Layout, element: Element): number {
  const box = boxes.get(element);
  if (!box?.isShown) return 0;
  const height = Math.min(box.top + box.height, window.height) - Math.max(box.top, 0);
  return Math.max(height, 0) * Math.min(box.width, window.width);
}

export function startsInView({ window, boxes }: Layout, element: Element): boolean {
  const box = boxes.get(element);
  return !!box?.isShown && box.top < window.height;
}

/** The width of a copy that covers a box. One of unknown height is taken to fill most of the window, at half the density. */
export function widthToCover(picture: Size, box: Box, window: Size): number {
  const height = box.style.length('height');
  const tall = height ? Math.max(height, box.height) * DENSITY : Math.max(box.height, window.height * 0.8);
  return Math.max(box.width * DENSITY, (tall * picture.width) / picture.height);
}
