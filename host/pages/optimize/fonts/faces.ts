// The `@font-face` rules of a page.
import { type Block, blocksOf, type Declaration, isFontFace } from '../css/sheet';
import { covers, parseRange, type UnicodeRange } from '../css/unicode-range';
import type { PageSheet } from '../page-sheets';

export interface Face {
  block: Block;
  sheet: PageSheet;
  /** In lower case, with no quotes. */
  family: string;
  weights: [lightest: number, boldest: number];
  isItalic: boolean;
  /** Faces with the same key make up one font, in which the last to cover a character draws it. */
  key: string;
  range: UnicodeRange;
  /** The file that a browser would fetch. */
  url?: string;
  /** The `local(…)` sources that it would try before that. */
  installed: string[];
  /** It holds only at times, or cannot be rewritten. */
  isFixed: boolean;
}

const SOURCE = /(local|url)\(\s*("[^"]*"|'[^']*'|[^)]*?)\s*\)(?:\s*format\(([^)]*)\))?/gi;

export const unquote = (text: string) => text.trim().replace(/^(["'])(.*)\1$/s, '$2');

export const weightOf = (word: string) => ({ normal: 400, bold: 700 })[word] ?? Number(word);

export const descriptorOf = ({ declarations }: Block, name: string) =>
  declarations.findLast(({ property }) => property === name)?.value;

/** A face's declarations, with these in the place of its own. */
export const withDescriptors = ({ declarations }: Block, values: Record<string, string>): Declaration[] => [
  ...declarations.filter(({ property }) => !(property in values)),
  ...Object.entries(values).map(([property, value]) => ({ property, value })),
];

function readSources(value = ''): Pick<Face, 'url' | 'installed'> {
  const installed: string[] = [];
  for (const [text, kind = '', target = '', format] of value.matchAll(SOURCE)) {
    const url = unquote(target);
    if (kind.toLowerCase() === 'local') installed.push(text);
    else if (format ? /woff|truetype|(?<!-)opentype/i.test(format) : !/\.eot\b/i.test(url)) return { url, installed };
  }
  return { installed };
}

function toFace(block: Block, sheet: PageSheet, isConditional: boolean): Face {
  const read = (name: string) => descriptorOf(block, name)?.toLowerCase();
  const family = unquote(read('font-family') ?? '');
  const [lightest = 400, boldest = lightest] = (read('font-weight') ?? '').split(/\s+/).map(weightOf).filter(Boolean);
  const style = read('font-style') ?? 'normal';
  return {
    block,
    sheet,
    family,
    weights: [lightest, boldest],
    isItalic: style !== 'normal',
    key: [family, lightest, boldest, style, (read('font-stretch') ?? '100%').replace('normal', '100%')].join(),
    range: parseRange(read('unicode-range')),
    ...readSources(descriptorOf(block, 'src')),
    isFixed: isConditional || block.isOpaque || !sheet.canChange,
  };
}

/** In the order of the cascade. */
export function readFaces(sheets: PageSheet[]): Face[] {
  return sheets.flatMap((sheet) => {
    const hasMedia = sheet.element.attrs.some(({ name, value }) => name === 'media' && !/^(all|screen|)$/.test(value));
    return [...blocksOf(sheet.rules)].flatMap(([block, conditions]) =>
      isFontFace(block) ? toFace(block, sheet, hasMedia || conditions.length > 0) : [],
    );
  });
}

/** Those of the code points for which a browser turns to this face first. */
export function pointsLedBy(face: Face, faces: Face[], points: number[]): number[] {
  const later = faces.slice(faces.indexOf(face) + 1).filter(({ key }) => key === face.key);
  return points.filter((point) => covers(face.range, point) && !later.some(({ range }) => covers(range, point)));
}
