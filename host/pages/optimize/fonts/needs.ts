// What a page may ask of its fonts, now or once its scripts have run.
import { ident, string } from 'css-tree';
import { attribute, textOf } from '../../html/query';
import { selectorsOf } from '../css/selectors';
import { blocksOf, type Declaration, isFontFace, parseStyleAttribute } from '../css/sheet';
import { codePointsOf, parseRange } from '../css/unicode-range';
import type { Draft } from '../draft';

export interface FontNeeds {
  namesFamily(family: string): boolean;
  /** The characters of the page's text and of its rules' `content`. */
  points: number[];
  /** What a text font is cut to. Pages in one language have the same, and so share their fonts. */
  alphabet: number[];
  /** The OpenType features to keep. Absent for all. */
  features?: string[];
}

const pointsIn = (range: string) =>
  parseRange(range).flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, step) => first + step));

/** ASCII, and the marks that editors and keyboards put into any text, visible or not. */
const BASIC = pointsIn(
  'U+9-D,U+20-7E,U+A0,U+A3,U+A9,U+AB,U+AD-AE,U+B0,U+B7,U+BB,U+D7,U+2002-2003,U+2009-2011,U+2013-2014,U+2018-2019,' +
    'U+201C-201E,U+2022,U+2026,U+2028-202F,U+2039-203A,U+2060,U+20AC,U+2122,U+FE0E-FE0F,U+FEFF',
);
/** Western, Central European and Vietnamese letters. Each set is taken whole or not at all. */
const MORE_LETTERS = ['U+A1-FF,U+152-153,U+178', 'U+100-17F,U+218-21B', 'U+1A0-1B0,U+300-323,U+1EA0-1EF9'].map(
  pointsIn,
);
/** Those that browsers apply unasked, and the cheap ones for digits. */
const USUAL_FEATURES =
  'abvm blwm calt ccmp clig curs dist dnom frac kern liga lnum locl mark mkmk numr rclt rlig rvrn tnum'.split(' ');
const NEEDS_NO_FEATURE = /^(normal|none|inherit|initial|unset|(tabular|lining)-nums|(no-)?common-ligatures)$/i;
const SHOWN_ATTRIBUTES = ['placeholder', 'value', 'alt', 'data-icon'];

/** The text of the strings in a value of `content`. */
export const stringsIn = (value: string) =>
  (value.match(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/gs) ?? []).map(string.decode).join('');

function featuresFor(declarations: Declaration[]): string[] | undefined {
  const needsAll = declarations.some(
    ({ property, value }) =>
      (property.startsWith('font-variant') && !NEEDS_NO_FEATURE.test(value)) ||
      (property === 'font' && /small-caps/i.test(value)) ||
      (property.endsWith('font-feature-settings') && /var\(/i.test(value)),
  );
  const settings = declarations.filter(({ property }) => property.endsWith('font-feature-settings'));
  const asked = settings.flatMap(({ value }) => value.match(/(?<=["'])\w{4}(?=["'])/g) ?? []);
  return needsAll ? undefined : [...new Set([...USUAL_FEATURES, ...asked])].sort();
}

export function findFontNeeds({ sheets, usage, index }: Draft): FontNeeds {
  const blocks = [...blocksOf(sheets.flatMap(({ rules }) => rules))].flatMap(([block]) =>
    isFontFace(block) ? [] : block,
  );
  const inline = index.named('[style').map((element) => parseStyleAttribute(attribute(element, 'style') ?? ''));
  const mayApply = [...blocks.filter((block) => selectorsOf(block).some(usage.mayMatch)), ...inline];
  const valuesOf = (properties: RegExp) =>
    mayApply.flatMap(({ declarations }) =>
      declarations.flatMap(({ property, value }) => (properties.test(property) ? value : [])),
    );

  const families = ident.decode([...new Set(valuesOf(/^(--|font$|font-family$)/))].join()).toLowerCase();
  const shown = SHOWN_ATTRIBUTES.flatMap((name) => index.named(`[${name}`).map((each) => attribute(each, name)));
  const text = [' ', textOf(index.named('body')[0]), ...shown, ...valuesOf(/^(--|content$)/).map(stringsIn)].join('');
  const points = codePointsOf(text + text.toUpperCase() + text.toLowerCase());

  const alphabet = new Set(BASIC);
  const isLetter = (point: number) => /[\p{L}\p{M}]/u.test(String.fromCodePoint(point));
  for (const letters of MORE_LETTERS) {
    if (!points.some((point) => !alphabet.has(point) && isLetter(point) && letters.includes(point))) continue;
    for (const point of letters) alphabet.add(point);
  }
  return {
    namesFamily: (family) => families.includes(family),
    points,
    alphabet: [...alphabet],
    // From every rule, since one that comes back with the whole sheets draws with the same cut font.
    features: featuresFor([...blocks, ...inline].flatMap(({ declarations }) => declarations)),
  };
}
