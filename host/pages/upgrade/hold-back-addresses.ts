// Third parties' pictures, fonts and style sheets. The guard script gives them back.
import { holdInAttribute, holdInCss, SHOWN_ADDRESSES } from '../../../adapters/platform/held-back';
import type { Settings } from '../../../core/types';
import { type Element, matcherFor } from '../html/query';
import { thirdPartyOf } from './hold-back-hosts';

const SHOWN = SHOWN_ADDRESSES.map(([selector, names]) => ({ matches: matcherFor(selector), names }));

export const holdBackInCss = (css: string, settings: Settings): string =>
  settings.consent === 'opt-in' ? holdInCss(css, (url) => !!thirdPartyOf(url, settings)) : css;

/** Changes the parsed element's attributes, and says whether there were any to change. */
export function holdShownAddresses(element: Element, settings: Settings): boolean {
  const names = SHOWN.flatMap((kind) => (kind.matches(element) ? kind.names : []));
  let isChanged = false;
  for (const written of element.attrs.filter(({ name }) => names.includes(name))) {
    const held = holdInAttribute(element.tagName, written.name, written.value, (url) => !!thirdPartyOf(url, settings));
    isChanged ||= held !== written.value;
    written.value = held;
  }
  return isChanged;
}
