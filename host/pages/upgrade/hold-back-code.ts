import MagicString from 'magic-string';
import { HELD_CODE } from '../../../adapters/platform/held-back';
import type { Settings } from '../../../core/types';
import { contactsThirdParty } from './hold-back-hosts';
import { statementsOf } from './start-up-script';

const OPENING = `(window.${HELD_CODE}=window.${HELD_CODE}||[]).push(()=>{`;
/** A call of a function that only a tracker's loader defines. */
const TRACKER_CALL = /^(window\.)?(fbq|ga|hj|clarity|pintrk|snaptr|twq|rdt|ym|(dm)?snowplow|ttq\.\w+)\s*\(/;
/** Other code may count on a declaration, and on the site's own data. */
const MUST_STAY = /^(window\.)?(Parameters|rtCommonProps|rtFlags|popups|customWidgets\w+)\b/;

export const callsTracker = (code: string) => TRACKER_CALL.test(code.trimStart());

/** For a script that the page needs at once: in `opt-in` mode, wraps just the statements that start a tracker. */
export function holdBackStatements(source: string, settings: Settings): string {
  if (settings.consent !== 'opt-in' || !contactsThirdParty(source, settings)) return source;
  const edits = new MagicString(source);
  for (const { type, start, end } of statementsOf(source) ?? []) {
    const code = source.slice(start, end);
    if (type.endsWith('Declaration') || MUST_STAY.test(code) || code.startsWith(OPENING)) continue;
    if (contactsThirdParty(code, settings) || callsTracker(code)) edits.update(start, end, `;${OPENING}${code}});`);
  }
  return edits.toString();
}
