import { oneLine } from '../../text/one-line';
import { describeExcess, type FigureRow, rowsOf, verdictOf, warningsOf } from './format';
import { type BudgetFailure, type BudgetReport, type PageResult, titleOf } from './report';

/** GitHub refuses a comment of more than 65,536 characters, and there are four lists. */
const CHARACTERS = { failures: 20_000, notable: 15_000, warnings: 5000, everything: 20_000 };
const LONGEST_NAME = 300;
const HEADLINE_METRICS = ['totalBytes', 'largestPaintMs'];

/** Only in a code span can a page's own words make no link, picture, mention or tag. */
const code = (text: string) => `\`${oneLine(text).slice(0, LONGEST_NAME).replaceAll('`', "'")}\``;

function fitted(blocks: string[], characters: number): string {
  let length = 0;
  const kept = blocks.filter((block) => (length += block.length + 1) <= characters);
  const left = blocks.length - kept.length;
  return kept.join('\n') + (left ? `\n\nAnd ${left} more, which the HTML and JSON reports hold.` : '');
}

const failureItem = (failure: BudgetFailure) =>
  [
    `- ${code(failure.subject)}: **${describeExcess(failure)}**`,
    ...failure.causes.map((cause) => `  - ${code(cause)}`),
  ].join('\n');

function table(rows: { page: PageResult; row: FigureRow }[], characters: number): string {
  const lines = rows.map(({ page, row: { label, figure, change, limit, isOver } }) => {
    const cells = [code(titleOf(page)).replaceAll('|', '\\|'), label, isOver ? `**${figure}**` : figure, change, limit];
    return `| ${cells.join(' | ')} |`;
  });
  return `| Page | Measure | Now | Change | Budget |\n| --- | --- | --: | --: | --: |\n${fitted(lines, characters)}`;
}

const folded = (summary: string, content: string) =>
  `<details><summary>${summary}</summary>\n\n${content}\n\n</details>`;

/** The figures per frame move a little in every run. */
const isNews = ({ metric, isOver, hasChanged }: FigureRow) => isOver || (hasChanged && !metric.endsWith('PerFrame'));

/** For a pull request's comment or a job's summary. What is broken or has changed comes first. */
export function renderBudgetMarkdown({ target, browser, failures, pages }: BudgetReport): string {
  const rows = pages.flatMap((page) => rowsOf(page).map((row) => ({ page, row })));
  const notable = rows
    .filter(({ row }) => isNews(row) || HEADLINE_METRICS.includes(row.metric))
    .map((entry) => ({ ...entry, hasNews: rowsOf(entry.page).some(isNews) }))
    .sort((a, b) => Number(b.hasNews) - Number(a.hasNews));
  const warnings = warningsOf(pages).map((warning) => `- ${code(warning)}`);
  const hasBaseline = pages.some(({ baseline }) => baseline);
  const sections = [
    `### ${verdictOf(failures.length)}`,
    `${code(target)}, measured by Porchlight in ${browser}.${hasBaseline ? '' : ' No baseline holds these pages, so no change is shown.'}`,
    fitted(failures.map(failureItem), CHARACTERS.failures),
    table(notable, CHARACTERS.notable),
    warnings.length > 0 && folded('Warnings', fitted(warnings, CHARACTERS.warnings)),
    folded('Every figure', table(rows, CHARACTERS.everything)),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
