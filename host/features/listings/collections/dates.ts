import { InputError } from '../../../errors';

const DATE = /^(\d{4}|\d\d?)([./])(\d\d?)\2(\d{4}|\d\d?)$/;
const MONTHS = 12;

/** Spreadsheets write dates in the local order, in which they do not sort. Any other column is left as it is. */
export function withIsoDates(column: string, cells: string[]): string[] {
  const filled = cells.filter(Boolean);
  if (!filled.every((cell) => DATE.test(cell) && /\d{4}/.test(cell))) return cells;
  const partsOf = (cell: string) => cell.split(/[./]/).map(Number) as [number, number, number];
  const yearLast = filled.filter((cell) => !/^\d{4}/.test(cell));
  const isDayFirst = yearLast.some((cell) => cell.includes('.') || partsOf(cell)[0] > MONTHS);
  const isMonthFirst = yearLast.some((cell) => partsOf(cell)[1] > MONTHS);
  const unclear = isDayFirst === isMonthFirst && yearLast.find((cell) => partsOf(cell)[0] !== partsOf(cell)[1]);
  if (unclear) {
    throw new InputError(
      `"${unclear}" in column "${column}" may start with the day or the month; write it as YYYY-MM-DD`,
    );
  }
  const dates = cells.map((cell) => {
    const [a, b, c] = partsOf(cell);
    const parts = /^\d{4}/.test(cell) ? [a, b, c] : isDayFirst ? [c, b, a] : [c, a, b];
    return cell && parts.map((part) => `${part}`.padStart(2, '0')).join('-');
  });
  // Part numbers such as 2024.17.3 have the same shape.
  return dates.every((date) => !date || new Date(date).toJSON()?.startsWith(date)) ? dates : cells;
}
