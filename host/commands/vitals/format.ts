import { VITALS, type Vital } from '../../../adapters/platform/vitals';
import { formatTable } from '../budget/format';
import { type Rating, THRESHOLDS, type VitalsFigure, type VitalsReport, type VitalsSummary } from './report';

const ROWS_SHOWN = 100;
const FAILURES_SHOWN = 5;

export const RATINGS: Record<Rating, string> = {
  good: 'good',
  'needs-improvement': 'needs improvement',
  poor: 'poor',
};

export const formatCount = (count: number) => count.toLocaleString('en');
export const countVisits = (count: number) => `${formatCount(count)} ${count === 1 ? 'visit' : 'visits'}`;
export const formatValue = (vital: Vital, value: number) => (vital === 'cls' ? `${value}` : `${formatCount(value)} ms`);

export const describeCause = ({ cause }: VitalsFigure) =>
  cause ? `${cause.element}${cause.widget ? ` in the widget ${cause.widget}` : ''}` : '';

export function describeFailures({ failures }: VitalsSummary): string {
  const shown = failures.slice(0, FAILURES_SHOWN).map(({ name, visits }) => `${name} (${countVisits(visits)})`);
  const more = failures.length - shown.length;
  return shown.join(', ') + (more ? ` and ${formatCount(more)} more` : '');
}

export function describePeriod({ visits, from, to }: VitalsReport): string {
  if (!visits) return `No visits from ${from} to ${to}. Browsers report them once the config has the key "vitals".`;
  const limits = VITALS.map((vital) => `${vital.toUpperCase()} ${formatValue(vital, THRESHOLDS[vital][0])}`);
  return `The 75th percentile of ${countVisits(visits)}, from ${from} to ${to}. Good is up to ${limits.join(', ')}.`;
}

/** The whole site, and then its most visited pages. */
export const rowsOf = ({ devices, pages }: VitalsReport) => [
  ...devices.map((summary) => ({ page: 'All pages', ...summary })),
  ...pages.slice(0, ROWS_SHOWN),
];

export const describeRowsLeftOut = ({ pages }: VitalsReport) =>
  pages.length > ROWS_SHOWN
    ? `These are the ${ROWS_SHOWN} most visited of ${formatCount(pages.length)}; --json has them all.`
    : '';

function linesOf(row: VitalsSummary): string[][] {
  return VITALS.flatMap((vital) => {
    const figure = row[vital];
    if (!figure) return [];
    const { p75, rating, visits } = figure;
    return [
      [vital.toUpperCase(), formatValue(vital, p75), RATINGS[rating], countVisits(visits), describeCause(figure)],
    ];
  });
}

export function formatVitalsReport(report: VitalsReport): string {
  const rows = rowsOf(report);
  // One table, so that the columns line up from page to page.
  const table = formatTable(rows.flatMap(linesOf), Infinity);
  const sections = rows.map((row) => {
    const lines = table.splice(0, VITALS.filter((vital) => row[vital]).length);
    if (row.failures.length) lines.push(`Failed: ${describeFailures(row)}`);
    return [`${row.page} on ${row.device}: ${countVisits(row.visits)}`, ...lines].join('\n  ');
  });
  return [describePeriod(report), ...sections, describeRowsLeftOut(report)].filter(Boolean).join('\n\n');
}
