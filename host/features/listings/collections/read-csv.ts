import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import Papa from 'papaparse';
import type { Row } from '../../../../adapters/platform/collections';
import { InputError } from '../../../errors';
import { typeColumns } from './column-types';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLED_ROWS = 50;
const UNREADABLE = '\ufffd';
/** A table copied from a chat or a README keeps its code fence. */
const FENCE = /^```\w*$/;
const SUM_ROW = /^(grand )?total:?$/i;

interface Line {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

const countFilled = (cells: string[]) => cells.filter(Boolean).length;

/** The delimiter that gives the most rows one width. The parser's own guess is thrown by a title row. */
function findDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: SAMPLED_ROWS, skipEmptyLines: 'greedy' });
    const widths = data.map(({ length }) => length).filter((width) => width > 1);
    const agreeing = (width: number) => widths.filter((other) => other === width).length;
    return { delimiter, score: Math.max(0, ...widths.map((width) => agreeing(width) + width / 1000)) };
  });
  return scores.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}

function readLines(text: string, delimiter: string): Line[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const [error] = errors;
  if (error) throw new InputError(`row ${(error.row ?? 0) + 1}: ${error.message}`);
  return data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim().normalize()) }))
    .filter(({ cells }) => countFilled(cells) && !FENCE.test(cells.join('')));
}

/** Titles and notes above the table fill few of its columns. */
function findHeader(lines: Line[]): number {
  const widest = Math.max(...lines.slice(0, SAMPLED_ROWS).map(({ cells }) => countFilled(cells)));
  return lines.findIndex(({ cells }) => countFilled(cells) * 2 > widest);
}

function checkAgainstHeader(header: Line, body: Line[]): void {
  const names = header.cells;
  const repeated = names.find((name, index) => name && names.indexOf(name) !== index);
  if (repeated) throw new InputError(`row ${header.number} has two columns named "${repeated}"`);
  for (const { number, cells } of body) {
    const stray = cells.find((cell, index) => cell && !names[index]);
    if (!stray) continue;
    throw new InputError(
      `row ${number} has "${stray}" in a column that row ${header.number} does not name; name it, or quote values that contain the separator`,
    );
  }
}

/** A CSV does not say what it was saved in, and one byte is £ in one code page and Ł in the next: nothing is guessed. */
export function decodeCsv(bytes: Buffer, encoding: string): string {
  const text = legacyHookDecode(bytes, encoding);
  const at = text.indexOf(UNREADABLE);
  if (at < 0 || text.includes('\0') || bytes.includes(UNREADABLE)) return text;
  throw new InputError(
    `line ${text.slice(0, at).split(/\r\n?|\n/).length} is not in the encoding ${encoding}; save the sheet as "CSV UTF-8", or name its encoding in the config's csvEncoding, such as windows-1252, windows-1250, windows-1251 or shift_jis`,
  );
}

/** A cell stays as it was typed, unless its value is written the same way. Empty cells are left out. */
function toRow(cells: { name: string; typed: string; value: unknown }[]): Row {
  const data: [string, unknown][] = [];
  const parsed: [string, unknown][] = [];
  for (const { name, typed, value = typed } of cells.filter(({ typed }) => typed)) {
    const readsTheSame = typeof value === 'boolean' || `${value}` === typed;
    data.push([name, readsTheSame ? value : typed]);
    if (!readsTheSame) parsed.push([name, value]);
  }
  return { data: Object.fromEntries(data), ...(parsed.length > 0 && { parsed: Object.fromEntries(parsed) }) };
}

/** The rows of a table, however a spreadsheet saved it. */
export function readCsv(source: string, warn: (message: string) => void): Row[] {
  if (source.includes('\0')) throw new InputError('this is not a text file; save the sheet as CSV');
  // Excel may name the delimiter in a line of its own.
  const [hint = '', named] = /^"?sep=(.)"?(?=[\r\n])/i.exec(source) ?? [];
  const text = source.slice(hint.length).replace(/\r\n?/g, '\n');
  const delimiter = named ?? findDelimiter(text);
  const lines = readLines(text, delimiter);
  const [header, ...rest] = lines.slice(findHeader(lines));
  if (!header) return [];
  // Sheets that were pasted together repeat their header.
  const body = rest.filter(({ cells }) => header.cells.some((name, index) => name !== cells[index]));
  if (SUM_ROW.test(body.at(-1)?.cells.find(Boolean) ?? '')) body.pop();
  checkAgainstHeader(header, body);

  const columns = header.cells.map((name, index) => ({ name, cells: body.map(({ cells }) => cells[index] ?? '') }));
  const values = typeColumns(columns, delimiter, warn);
  return body.map((_, row) =>
    toRow(columns.map(({ name, cells }, index) => ({ name, typed: cells[row] ?? '', value: values[index]?.[row] }))),
  );
}
