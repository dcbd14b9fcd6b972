import { toNumber } from '../../../../core/helpers/attributes';
import { InputError } from '../../../errors';
import { isoDatesOf } from './dates';

type Mark = '.' | ',';

export interface Column {
  name: string;
  cells: string[];
}

const SPELLINGS: Record<Mark, RegExp> = {
  '.': /^-?(\d+|[1-9]\d{0,2}(?:[,\s'’]\d{3})+)?(\.\d+)?(e[+-]\d+)?$/i,
  ',': /^-?(\d+|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)?(,\d+)?(e[+-]\d+)?$/i,
};

/** Postcodes, phone numbers and long references are no amounts. A time such as 09.30 is, as far as its order goes. */
const IS_A_CODE = /^0\d(?![.,]\d\d$)|^\d{16,}$/;

/** Without what a cell's format adds: a currency or percent sign, wide digits, or an accountant's minus. */
const plainNumber = (cell: string) =>
  cell
    .replace(/[\uff0c-\uff19]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s?[\p{Sc}%]\s?/u, '')
    .replace('−', '-')
    .replace(/^\((.+)\)$|^(.+)-$/, '-$1$2');

function readNumber(cell: string, mark: Mark): number | undefined {
  const text = plainNumber(cell);
  if (!/^-?[.,]?\d/.test(text) || !SPELLINGS[mark].test(text)) return undefined;
  // A code such as 12e+345 is too large to be a number.
  return toNumber(text.replace(mark === '.' ? /[,\s'’]/g : /[.\s'’]/g, '').replace(',', '.'));
}

const isNumber = (cell: string) => (readNumber(cell, '.') ?? readNumber(cell, ',')) !== undefined;

/** A few words among numbers, such as "on request", do not make a column text. */
function holdsNumbers({ cells }: Column): boolean {
  const filled = cells.filter(Boolean);
  return !filled.some((cell) => IS_A_CODE.test(cell)) && filled.filter(isNumber).length * 2 > filled.length;
}

/** The marks that some cell can only be read with, each with the first such cell. */
function provenMarks(cells: string[]): Map<Mark, string> {
  const proofs = new Map<Mark, string>();
  for (const cell of cells) {
    const fitsPoint = readNumber(cell, '.') !== undefined;
    const mark = fitsPoint ? '.' : ',';
    if (fitsPoint !== (readNumber(cell, ',') !== undefined) && !proofs.has(mark)) proofs.set(mark, cell);
  }
  return proofs;
}

function decimalMarkOf({ name, cells }: Column, own: Map<Mark, string>, inFile: Set<Mark>, delimiter: string): Mark {
  if (own.size > 1) {
    throw new InputError(`column "${name}" has both ${[...own.values()].join(' and ')}; use one decimal mark`);
  }
  const [proven] = own.size ? own.keys() : inFile.size === 1 ? inFile : [];
  const unclear = cells.find((cell) => readNumber(cell, '.') !== readNumber(cell, ','));
  if (proven || !unclear) return proven ?? '.';
  // Spreadsheets separate with semicolons where the comma is the decimal mark.
  const usual = delimiter === ';' ? ',' : '.';
  if (unclear.includes(usual)) return usual;
  throw new InputError(
    `"${unclear}" in column "${name}" may have a decimal mark or a thousands separator; save numbers without separators`,
  );
}

/** What each column's cells stand for: numbers, booleans or ISO dates. Text has no entry. */
export function typeColumns(columns: Column[], delimiter: string, warn: (message: string) => void): unknown[][] {
  const proofs = new Map(columns.filter(holdsNumbers).map((column) => [column, provenMarks(column.cells)]));
  const inFile = new Set([...proofs.values()].flatMap((marks) => [...marks.keys()]));
  return columns.map((column) => {
    const { cells } = column;
    const own = proofs.get(column);
    if (own) {
      const mark = decimalMarkOf(column, own, inFile, delimiter);
      return cells.map((cell) => readNumber(cell, mark));
    }
    const holdsBooleans = cells.every((cell) => /^(true|false|)$/i.test(cell));
    return holdsBooleans
      ? cells.map((cell) => cell && cell.toLowerCase() === 'true')
      : isoDatesOf(column.name, cells, warn);
  });
}
