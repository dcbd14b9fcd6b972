import { exceeds, formatNumber, METRIC_NAMES, METRICS } from './metrics';
import { type BudgetFailure, type BudgetReport, type PageResult, titleOf } from './report';

/** Text columns are aligned left, and the others right. */
export function formatTable(rows: string[][], textColumns: number): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number) => cell[column < textColumns ? 'padEnd' : 'padStart'](widthOf(column));
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** The mark is a character and not a colour, so that it survives in a log. */
export const formatFigure = (figure: number | undefined, limit: number | null | undefined): string =>
  figure === undefined ? '-' : `${exceeds(figure, limit) ? '! ' : ''}${formatNumber(figure)}`;

export function describeFailure({ subject, budget, measured, excess, limit }: BudgetFailure): string {
  const amount = (figure: number) => formatNumber(figure) + (budget.endsWith('Bytes') ? ' B' : '');
  return `${subject}: ${budget} is ${amount(measured)}, which is ${amount(excess)} over its budget of ${amount(limit)}`;
}

export const formatFailure = (failure: BudgetFailure): string[] => [
  `Budget broken: ${describeFailure(failure)}`,
  ...failure.causes.map((cause) => `    ${cause}`),
];

export const warningsOf = (pages: PageResult[]): string[] =>
  pages.flatMap((page) => page.warnings.map((warning) => `${titleOf(page)}: ${warning}`));

export const verdictOf = (broken: number): string =>
  broken ? `${broken} ${broken === 1 ? 'budget is' : 'budgets are'} broken.` : 'Every budget holds.';

/** Headings take two lines, which keeps the table narrow. */
export function formatPages(pages: PageResult[]): string[] {
  const headings = METRIC_NAMES.map((metric) => METRICS[metric].split(/ |(?=\/)/));
  return formatTable(
    [
      ['', '', ...headings.map((words) => words.at(-2) ?? '')],
      ['Page', 'Device', ...headings.map((words) => words.at(-1) ?? '')],
      ...pages.map(({ path, device, figures, limits }) => [
        path,
        device,
        ...METRIC_NAMES.map((metric) => formatFigure(figures[metric], limits[metric])),
      ]),
    ],
    2,
  );
}

export function formatBudgetReport({ target, browser, pages, failures }: BudgetReport): string {
  const sections = [
    [`Measured ${target} in ${browser}. Bytes are gzipped, and leave out jQuery.`],
    formatPages(pages),
    warningsOf(pages).map((warning) => `Warning: ${warning}`),
    failures.flatMap(formatFailure),
    [verdictOf(failures.length)],
  ];
  // A page's own text must not steer the terminal.
  const printed = sections.map((lines) => lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n'));
  return printed.filter(Boolean).join('\n\n');
}
