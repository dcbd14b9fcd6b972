/** Spans of code points, each with its first and its last. */
export type UnicodeRange = [first: number, last: number][];

const EVERYTHING: UnicodeRange = [[0, 0x10ffff]];

export const codePointsOf = (text: string) => [...new Set(text)].map((each) => each.codePointAt(0) as number);

/** A face with no range, or with one that does not parse, is for every character. */
export function parseRange(value = ''): UnicodeRange {
  const spans = [...value.matchAll(/U\+([\dA-F?]+)(?:-([\dA-F]+))?/gi)].map(([, first = '', last = first]) =>
    [first.replaceAll('?', '0'), last.replaceAll('?', 'F')].map((hex) => Number.parseInt(hex, 16)),
  );
  return spans.length ? (spans as UnicodeRange) : EVERYTHING;
}

export const covers = (range: UnicodeRange, point: number) =>
  range.some(([first, last]) => point >= first && point <= last);

export function rangeOf(points: number[]): UnicodeRange {
  const range: UnicodeRange = [];
  for (const point of [...new Set(points)].sort((a, b) => a - b)) {
    const span = range.at(-1);
    if (span?.[1] === point - 1) span[1] = point;
    else range.push([point, point]);
  }
  return range;
}

export const rangeWithout = (range: UnicodeRange, points: number[]): UnicodeRange =>
  points.reduce(
    (spans, point) =>
      spans
        .flatMap(
          ([first, last]): UnicodeRange => [
            [first, Math.min(last, point - 1)],
            [Math.max(first, point + 1), last],
          ],
        )
        .filter(([first, last]) => first <= last),
    range,
  );

export const writeRange = (range: UnicodeRange) =>
  range.map((span) => `U+${[...new Set(span)].map((point) => point.toString(16)).join('-')}`).join();
