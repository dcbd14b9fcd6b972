// Reads, cuts and packs font files. Each result is made once, and the libraries load only if there is work for them.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { OptimizerCache } from '../cache';
import { codePointsOf, rangeOf, type UnicodeRange } from '../css/unicode-range';
import type { LocalFile } from '../source';

/** Lengths are in ems. */
export interface FontFacts {
  glyphs: UnicodeRange;
  /** Its glyphs are pictures, each of which is asked for by one character. */
  isIcons: boolean;
  ascent: number;
  descent: number;
  lineGap: number;
  /** The mean width of a character of `SAMPLE`, at the weights 100 to 900. Empty for a font with no Latin letters. */
  widths: number[];
}

export interface MadeFont {
  name: string;
  size: number;
}

/** Raise it when the same input would give another result. */
const VERSION = 1;
const LARGEST_BYTES = 4_000_000;
const LARGEST_UNPACKED_BYTES = 16_000_000;
const SAMPLE = 'The quick people of our town have opened a new shop on Main Street, and there is more to see inside.';
const WEIGHTS = [100, 200, 300, 400, 500, 600, 700, 800, 900];
const FORMATS: Record<string, string> = { wOF2: 'woff2', wOFF: 'woff', OTTO: 'ttf', true: 'ttf', '\0\x01\0\0': 'ttf' };

export const isPrivateUse = (point: number) => /\p{Co}/u.test(String.fromCodePoint(point));

/** Where the last table of a TrueType or OpenType file ends. */
function endOfTables(bytes: Buffer): number {
  const records = Array.from({ length: bytes.readUInt16BE(4) }, (_, index) => 12 + index * 16);
  const endOf = (at: number) =>
    at + 16 > bytes.length ? at + 16 : bytes.readUInt32BE(at + 8) + bytes.readUInt32BE(at + 12);
  return records.reduce((end, at) => Math.max(end, endOf(at)), 0);
}

/** The cutter makes a sound font of a broken one, which would then show where a browser had refused it. */
function faultOf(bytes: Buffer, name: string): string | undefined {
  if (!bytes.length) return 'the file is empty';
  const format = FORMATS[bytes.toString('latin1', 0, 4)];
  const named = /^\.(woff2?|[ot]tf)$/i.exec(path.extname(name))?.[1]?.toLowerCase().replace('otf', 'ttf');
  if (!format || (named && named !== format)) return 'it is not the kind of file that its name says';
  const isPacked = format !== 'ttf';
  if (bytes.length < 20 || bytes.length < (isPacked ? bytes.readUInt32BE(8) : endOfTables(bytes)))
    return 'the file is cut short';
  return isPacked && bytes.readUInt32BE(16) > LARGEST_UNPACKED_BYTES ? 'it unpacks to over 16 MB' : undefined;
}

async function readFacts(bytes: Buffer): Promise<FontFacts> {
  const [{ convert }, harfbuzz] = await Promise.all([import('fontverter'), import('harfbuzzjs')]);
  const face = new harfbuzz.Face(new harfbuzz.Blob(await convert(bytes, 'sfnt')));
  const font = new harfbuzz.Font(face);
  const points = [...face.collectUnicodes()];
  if (!points.length) throw new Error('The font has no characters');
  const { ascender, descender, lineGap } = font.hExtents();

  function widthAt(weight: number) {
    font.setVariations([new harfbuzz.Variation('wght', weight)]);
    const advances = [...SAMPLE].map((each) => font.glyphHAdvance(font.nominalGlyph(each.charCodeAt(0)) ?? 0));
    return advances.reduce((sum, advance) => sum + advance) / SAMPLE.length / face.upem;
  }

  // Some icon fonts make a picture of a whole word, which must not be split between two faces.
  const spellsIcons = face.getTableFeatureTags('GSUB').some((tag) => /^(liga|rlig|calt|ccmp)$/.test(tag));
  const hasLetters = codePointsOf(SAMPLE).every((point) => points.includes(point));
  const isMostlyPictures = points.filter(isPrivateUse).length >= points.filter((point) => point > 32).length / 2;
  return {
    glyphs: rangeOf(points),
    isIcons: isMostlyPictures && !spellsIcons,
    ascent: ascender / face.upem,
    descent: -descender / face.upem,
    lineGap: lineGap / face.upem,
    widths: hasLetters && !isMostlyPictures ? WEIGHTS.map(widthAt) : [],
  };
}

/** What a font holds, or the reason to leave it alone. */
export async function inspectFont(file: LocalFile, cache: OptimizerCache): Promise<FontFacts | string> {
  if (file.size > LARGEST_BYTES) return 'it is over 4 MB';
  return cache.remember(['font facts', VERSION, file.hash, path.extname(file.path)], async () => {
    const bytes = await readFile(file.location);
    return faultOf(bytes, file.path) ?? readFacts(bytes).catch(() => 'it cannot be read as a font');
  });
}

/** A WOFF2 font with these characters, and with these OpenType features or else all. Nothing if that fails. */
export function cutFont(file: LocalFile, points: number[], features: string[] | undefined, cache: OptimizerCache) {
  return cache.remember<MadeFont | undefined>(['font cut', VERSION, file.hash, points, features], async (save) => {
    const { default: subsetFont } = await import('subset-font');
    const options = { targetFormat: 'woff2', keepFeatures: features } as const;
    const cut = await subsetFont(await readFile(file.location), String.fromCodePoint(...points), options).catch(
      () => {},
    );
    return cut ? { name: await save(cut, 'woff2', file.path), size: cut.length } : undefined;
  });
}

/** The whole font as WOFF2. Nothing if that fails. */
export function packFont(file: LocalFile, cache: OptimizerCache) {
  return cache.remember<MadeFont | undefined>(['font packed', VERSION, file.hash], async (save) => {
    const { convert } = await import('fontverter');
    const packed = await convert(await readFile(file.location), 'woff2').catch(() => {});
    return packed ? { name: await save(packed, 'woff2', file.path), size: packed.length } : undefined;
  });
}
