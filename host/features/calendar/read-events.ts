// The parser gives up on a whole file at its first bad line, so it is handed one event or zone at a time.
import ICAL from 'ical.js';
import { InputError } from '../../errors';
import { supplyZones } from './zones';

// Files that are written by hand leave `VALUE=DATE` off their all-day events.
ICAL.design.strict = false;

const STARTS_A_PART = /^(?=BEGIN:(?:VEVENT|VTIMEZONE)$)/im;
const WHOLE_PART = /^BEGIN:(VEVENT|VTIMEZONE)$.*?^END:\1$/ims;
/** An address or a description that was pasted in with its line breaks. */
const PASTED_LINES = /^(?:LOCATION|DESCRIPTION)[:;].*(?:\n(?![a-z][a-z\d-]*[:;]).*)+/gim;

/** Lines are folded by their length in bytes, which may cut a letter in two. It must be whole before it is decoded. */
export const joinSplitLetters = (bytes: Buffer) =>
  Buffer.from(bytes.toString('latin1').replace(/(?:\r\n?|\n)[ \t](?=[\x80-\xbf])/g, ''), 'latin1');

/** Any line ending, and no blanks before it. Those before a fold are part of the value. */
const tidyLines = (text: string) =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/\n[ \t]/g, '')
    .split('\n')
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join('\n')
    .replace(PASTED_LINES, (lines) => lines.replaceAll('\n', '\\n'));

function parsePart(text: string): ICAL.Component {
  const [whole] = WHOLE_PART.exec(text) ?? [];
  if (!whole) throw new Error('it has no END line');
  const part = new ICAL.Component(ICAL.parse(whole));
  const isUsable = part.name === 'vevent' || (part.hasProperty('tzid') && part.getAllSubcomponents().length);
  if (!isUsable) throw new Error('a time zone needs a TZID and offsets');
  return part;
}

/** The events of every calendar in a file. `warn` hears of each event or zone that is left out. */
export function readEvents(source: string, warn: (message: string) => void): ICAL.Component[] {
  const text = tidyLines(source);
  if (!/^\s*BEGIN:VCALENDAR/i.test(text))
    throw new InputError('is not iCalendar: it does not start with BEGIN:VCALENDAR');
  // A download that broke off must not take the place of a whole one.
  if (!/^END:VCALENDAR/im.test(text)) throw new InputError('is not iCalendar: it has no END:VCALENDAR');

  const root = new ICAL.Component('vcalendar');
  for (const part of text.split(STARTS_A_PART).slice(1)) {
    try {
      root.addSubcomponent(parsePart(part));
    } catch (error) {
      warn(`left out "${/^(?:SUMMARY|TZID)[^:]*:(.*)/im.exec(part)?.[1] ?? ''}": ${(error as Error).message}`);
    }
  }
  supplyZones(root);
  return root.getAllSubcomponents('vevent');
}
