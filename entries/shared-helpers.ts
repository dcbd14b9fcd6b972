import { decodeBase64, readAttribute, readBase64Json, toNumber } from '../core/helpers/attributes';
import { create } from '../core/helpers/create';
import { all, closestTo, isRendered, isRightToLeft, siteContainer } from '../core/helpers/dom';
import { isUnhandledActivation, presentAsButton } from '../core/helpers/keyboard';
import { whenNear } from '../core/helpers/near';
import {
  childController,
  onAbort,
  scopedAttribute,
  scopedClass,
  scopedStyle,
  scopedTimeout,
} from '../core/helpers/scope';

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
];
