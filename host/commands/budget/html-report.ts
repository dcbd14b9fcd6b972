import { html } from 'hono/html';
import { REPORT_STYLE } from '../browser/report-style';
import { bytesChart, FRAME_LEGEND, frameChart } from './charts';
import { describeFailure, formatFigure, verdictOf, warningsOf } from './format';
import { exceeds, formatNumber, METRIC_NAMES, METRICS, type Metric } from './metrics';
import type { BudgetFailure, BudgetReport, PageResult } from './report';

const STYLE = html`<style>
.bytes tbody th { font-weight: 400; overflow-wrap: anywhere }
.bytes tbody > * > * { padding-block: .1rem; border: 0 }
.plot { width: 55% }
@media (max-width: 40rem) { .plot { width: 30% } }
.plot div { position: relative }
.plot i { display: block; min-width: 1px; height: .9rem }
.plot b { position: absolute; inset-block: -2px; border-left: 2px solid var(--text) }
.legend span { display: inline-block; margin-right: 1.25rem }
.legend i { display: inline-block; width: 1em; height: .7em; margin-right: .4em }
i { print-color-adjust: exact }
.runtime { background: var(--runtime); fill: var(--runtime) }
.site { background: var(--site) }
.jquery { background: var(--faint) }
.long { background: var(--over); fill: var(--over) }
.bare { stroke: var(--text); border-bottom: 2px solid var(--text) }
.threshold { stroke: var(--over); stroke-dasharray: 4 3; border-bottom: 2px dashed var(--over) }
.legend .limit { width: 2px; background: var(--text) }
.frames { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); gap: 1.5rem 2rem }
figure { margin: 0 }
polyline { fill: none; stroke-width: 1.5 }
text { font-size: 11px; fill: var(--faint) }
.grid { stroke: var(--rule) }
</style>`;

const failureItem = (failure: BudgetFailure) =>
  html`<li><strong>${describeFailure(failure)}</strong><ul>${failure.causes.map((cause) => html`<li>${cause}</li>`)}</ul></li>`;

function figureCell({ figures, limits }: PageResult, metric: Metric) {
  const [figure, limit] = [figures[metric], limits[metric]];
  const against = figure !== undefined && limit !== null && html`<small>of ${formatNumber(limit)}</small>`;
  return html`<td class="${exceeds(figure, limit) && 'over'}">${formatFigure(figure, limit)}${against}</td>`;
}

const pageRow = (page: PageResult) =>
  html`<tr><th scope="row">${page.path}<small>${page.device}</small></th>${METRIC_NAMES.map((metric) => figureCell(page, metric))}</tr>`;

/** One HTML file, with no script and no request. */
export function renderBudgetReport({ target, browser, failures, files, pages }: BudgetReport): string {
  const warnings = warningsOf(pages);
  const frameCharts = pages.flatMap((page) => frameChart(page) ?? []);
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Budgets of ${target}</title>${REPORT_STYLE}${STYLE}</head>
<body><main>
<h1 class="${failures.length > 0 && 'over'}">${verdictOf(failures.length)}</h1>
<p>${target}, measured by Porchlight in ${browser}. Bytes are gzipped.</p>
${failures.length > 0 && html`<ul>${failures.map(failureItem)}</ul>`}
${warnings.length > 0 && html`<h2>Warnings</h2><ul>${warnings.map((warning) => html`<li>${warning}</li>`)}</ul>`}
<h2 id="pages">Pages</h2>
<p>Under each figure is its budget. jQuery is left out.</p>
<div class="scrolls" role="region" aria-labelledby="pages" tabindex="0"><table>
<thead><tr><th>Page</th>${METRIC_NAMES.map((metric) => html`<th>${METRICS[metric]}</th>`)}</tr></thead>
<tbody>${pages.map(pageRow)}</tbody></table></div>
<h2>Bytes per chunk</h2>
<p>Every script that a page fetched before any interaction.</p>
${bytesChart(files)}
${
  frameCharts.length > 0 &&
  html`<h2>Frame times</h2>
<p>The main thread's CPU time in each frame of a second scroll, on the measuring machine.</p>
${FRAME_LEGEND}<div class="frames">${frameCharts}</div>`
}
</main></body></html>
`.toString();
}
