// Installed fonts, scaled to take the room of a web font while it loads.
import type { DrawnText } from './drawn-text';
import type { FontFacts } from './font-file';

/** `width` is measured as `FontFacts.widths` is. Liberation Sans has the widths of Arial. */
const ARIAL = { names: ['Arial', 'ArialMT', 'Liberation Sans'], width: 0.4558 };
const ARIAL_BOLD = { names: ['Arial Bold', 'Arial-BoldMT', 'Liberation Sans Bold'], width: 0.4867 };
/** Android's is one variable font, whose bold has no name to ask for. */
const ROBOTO = { names: ['Roboto', 'Roboto-Regular'], width: 0.4518 };
const BOLD_FROM = 600;

const percent = (share: number) => `${Number((share * 100).toFixed(1))}%`;

/** The weight at which most of the text is drawn. */
function mainWeightOf(drawn: DrawnText[]): number {
  const lengths = new Map<number, number>();
  for (const { text, weight } of drawn) lengths.set(weight, (lengths.get(weight) ?? 0) + text.length);
  return [...lengths].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 400;
}

/** The descriptors of each stand-in, the best last. A browser passes over one that it does not have. */
export function standInsFor(facts: FontFacts, drawn: DrawnText[]): Record<string, string>[] {
  const weight = mainWeightOf(drawn);
  const width = facts.widths[Math.round(weight / 100) - 1];
  if (!width || !drawn.length) return [];
  return [ROBOTO, weight < BOLD_FROM ? ARIAL : ARIAL_BOLD].map((installed) => {
    const scale = width / installed.width;
    return {
      src: installed.names.map((name) => `local("${name}")`).join(),
      'size-adjust': percent(scale),
      'ascent-override': percent(facts.ascent / scale),
      'descent-override': percent(facts.descent / scale),
      'line-gap-override': percent(facts.lineGap / scale),
    };
  });
}
