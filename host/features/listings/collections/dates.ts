type Order = 'day first' | 'month first';

interface WrittenDate {
  /** The ISO date that it is in each order, if it is one. */
  readings: Record<Order, string | undefined>;
  time: string;
}

const MONTH_NAMES = 'january february march april may june july august september october november december'.split(' ');
const TIME = /(?:,? |T)(\d\d?):(\d\d)(:\d\d)?\s?(?:([ap])\.?m\.?)?$/i;
const IN_DIGITS = /^(\d{4}|\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d?)\.?$/;
const DAY_THEN_NAME = /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<name>[a-z]{3,})\.?,?[ -](?<year>\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^(?<name>[a-z]{3,})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4}|\d\d)$/i;
/** Years of two digits run from 1950 to 2049. */
const FIRST_SHORT_YEAR = 50;

const padded = (part: string | number) => `${part}`.padStart(2, '0');

function isoDate(year: string, month: string | number, day: string): string | undefined {
  const century = year.length === 2 ? (Number(year) < FIRST_SHORT_YEAR ? '20' : '19') : '';
  const date = `${century}${year}-${padded(month)}-${padded(day)}`;
  // Part numbers such as 2024.17.3 have the same shape.
  return new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

function readingsOf(text: string): WrittenDate['readings'] {
  const either = (date?: string) => ({ 'day first': date, 'month first': date });
  const { day = '', name, year = '' } = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups ?? {};
  if (name)
    return either(isoDate(year, MONTH_NAMES.findIndex((month) => month.startsWith(name.toLowerCase())) + 1, day));
  const [, a, mark, b = '', c = ''] = IN_DIGITS.exec(text) ?? [];
  if (!a) return either();
  if (a.length === 4) return either(isoDate(a, b, c));
  // With points the day always comes first, but 1.2.10 may as well be a version, and then has no order to go by.
  const isSurelyDayFirst = mark === '.' && (c.length === 4 || (a + b).length === 4);
  return { 'day first': isoDate(c, b, a), 'month first': isSurelyDayFirst ? undefined : isoDate(c, a, b) };
}

function readDate(cell: string): WrittenDate | undefined {
  const [written = '', hour, minute, second = '', half] = TIME.exec(cell) ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const readings = readingsOf(cell.slice(0, cell.length - written.length));
  const isDate = readings['day first'] ?? readings['month first'];
  return isDate ? { readings, time: written && `T${padded(hours)}:${minute}${second}` } : undefined;
}

/**
 * The ISO form of each date in a column, since dates do not sort in the local order that spreadsheets write. A few
 * words among them, such as "TBC", have none. Nor has any cell of a column whose order is unclear: `warn` hears of it.
 */
export function isoDatesOf(column: string, cells: string[], warn: (message: string) => void): (string | undefined)[] {
  const dates = cells.map(readDate);
  const found = dates.filter((date) => !!date);
  if (found.length * 2 <= cells.filter((cell) => /\d/.test(cell)).length) return [];
  const orders = (['day first', 'month first'] as const).filter((order) =>
    found.every(({ readings }) => readings[order]),
  );
  const unclear = dates.findIndex((date) => date && date.readings['day first'] !== date.readings['month first']);
  const [order] = orders;
  if (!order || (orders.length > 1 && unclear >= 0)) {
    const cause = order ? 'may start with the day or the month' : 'is among dates in both orders';
    warn(`"${cells[unclear]}" in column "${column}" ${cause}, so the column sorts as text; write dates as YYYY-MM-DD`);
    return [];
  }
  return dates.map((date) => date && date.readings[order] + date.time);
}
