import { all, isRendered } from '../../../core/helpers/dom';
import type { Log } from '../../../core/types';

/** The element that a hash names. Ids repeat, so it is the first that this device shows. With a log, says what is amiss. */
export function findTarget(hash: string, log?: Log): HTMLElement | undefined {
  let name = hash.slice(1);
  try {
    name = decodeURIComponent(name);
  } catch {
    log?.warn(`${hash} is not valid percent-encoding`);
  }
  const escaped = CSS.escape(name);
  const matches = all(`#${escaped},a[name=${escaped}]`);
  const shown = matches.filter(isRendered);
  if (!matches.length && /^top$/i.test(name)) return document.body;
  if (!shown.length) log?.warn(`#${name} is ${matches.length ? 'hidden' : 'not on this page'}`);
  if (shown.length > 1) log?.warn(`${shown.length} elements are named #${name}; going to the first`);
  return shown[0];
}
