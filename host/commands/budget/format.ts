import { exceeds, formatAmount, formatNumber, METRIC_GROUPS, METRICS, type Metric, toThousandths } from './metrics';
import { type BudgetFailure, type BudgetReport, type LimitChange, type PageResult, titleOf } from './report';

/** Text columns are aligned left, and the others right. */
export function formatTable(rows: string[][], textColumns: number): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number) => cell[column < textColumns ? 'padEnd' : 'padStart'](widthOf(column));
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** The mark is a character and not a colour, so that it survives in a log. */
export const formatFigure = (figure: number | undefined, limit: number | null | undefined): string =>
  figure === undefined ? '-' : `${exceeds(figure, limit) ? '! ' : ''}${formatNumber(figure)}`;

export function describeExcess({ budget, measured, excess, limit }: BudgetFailure): string {
  const amount = (figure: number) => formatAmount(budget, figure);
  return `${budget} is ${amount(measured)}, which is ${amount(excess)} over its budget of ${amount(limit)}`;
}

export const describeFailure = (failure: BudgetFailure): string => `${failure.subject}: ${describeExcess(failure)}`;

/** One figure of one page, as the Markdown and HTML reports word it. */
export interface FigureRow {
  metric: Metric;
  label: string;
  figure: string;
  /** Empty with no figure in the baseline. */
  change: string;
  limit: string;
  isOver: boolean;
  hasChanged: boolean;
}

function describeChange(metric: Metric, figure: number, before: number): string {
  const change = toThousandths(figure - before);
  if (!change) return 'none';
  const sign = change > 0 ? '+' : '-';
  const percent = Math.round((Math.abs(change) / before) * 1000) / 10;
  return (
    sign + formatAmount(metric, Math.abs(change)) + (before && percent ? ` (${sign}${formatNumber(percent)}%)` : '')
  );
}

export function rowsOf({ figures, limits, baseline }: PageResult): FigureRow[] {
  return METRIC_GROUPS.flat().flatMap((metric) => {
    const [figure, limit, before] = [figures[metric], limits[metric], baseline?.[metric]];
    if (figure === undefined) return [];
    const isOver = exceeds(figure, limit);
    return {
      metric,
      label: METRICS[metric],
      figure: (isOver ? '! ' : '') + formatAmount(metric, figure),
      change: before === undefined ? '' : describeChange(metric, figure, before),
      limit: limit == null ? '' : formatAmount(metric, limit),
      isOver,
      hasChanged: before !== undefined && before !== figure,
    };
  });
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
function formatFigures(pages: PageResult[], metrics: Metric[]): string[] {
  const headings = metrics.map((metric) => METRICS[metric].split(/ |(?=\/)/));
  return formatTable(
    [
      ['', '', ...headings.map((words) => words.at(-2) ?? '')],
      ['Page', 'Device', ...headings.map((words) => words.at(-1) ?? '')],
      ...pages.map(({ path, device, figures, limits }) => [
        path,
        device,
        ...metrics.map((metric) => formatFigure(figures[metric], limits[metric])),
      ]),
    ],
    2,
  );
}

export const formatPages = (pages: PageResult[]): string[] =>
  METRIC_GROUPS.flatMap((metrics) => ['', ...formatFigures(pages, metrics)]).slice(1);

function formatUpdate({ file, changes }: NonNullable<BudgetReport['updated']>): string[] {
  if (!changes.length) return [`No limit in ${file} has changed.`];
  const added = changes.filter(({ from }) => from === undefined).length;
  const describe = ({ subject, budget, from, to }: LimitChange) =>
    from === undefined
      ? []
      : `    ${subject}: ${budget} ${to < from ? 'tightened' : 'raised'} from ${formatAmount(budget, from)} to ${formatAmount(budget, to)}`;
  return [
    `Wrote ${file}. Limits added: ${added}. Limits moved: ${changes.length - added}.`,
    ...changes.flatMap(describe),
  ];
}

export function formatBudgetReport({ target, browser, pages, failures, updated }: BudgetReport): string {
  const sections = [
    [`Measured ${target} in ${browser}. Text is gzipped, and the largest paint is in milliseconds on slow 4G.`],
    formatPages(pages),
    updated ? [...formatUpdate(updated), `Commit ${updated.record} with it, so that a failure can say what grew.`] : [],
    warningsOf(pages).map((warning) => `Warning: ${warning}`),
    failures.flatMap(formatFailure),
    [verdictOf(failures.length) + (updated && failures.length ? ' Only --raise moves a limit up.' : '')],
  ];
  // A page's own text must not steer the terminal.
  const printed = sections.map((lines) => lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n'));
  return printed.filter(Boolean).join('\n\n');
}
