import { decodeBase64, readAttribute, readBase64Json, toNumber } from './attributes';
import { createCache } from './cache';
import { create } from './create';
import { all, closestTo, isRendered, isRightToLeft, siteContainer } from './dom';
import { isUnhandledActivation, presentAsButton } from './keyboard';
import { whenNear } from './near';
import { childController, onAbort, scopedAttribute, scopedClass, scopedStyle, scopedTimeout } from './scope';
import { webUrl } from './urls';

/** What most chunks use. The entry holds the one copy, and the build points each chunk's imports at it, by position. */
export const sharedHelpers: unknown[] = [
  onAbort,
  childController,
  scopedAttribute,
  scopedClass,
  scopedStyle,
  scopedTimeout,
  all,
  closestTo,
  isRendered,
  create,
  isRightToLeft,
  siteContainer,
  isUnhandledActivation,
  presentAsButton,
  whenNear,
  decodeBase64,
  readAttribute,
  readBase64Json,
  toNumber,
  webUrl,
  createCache,
];
