import { html } from 'hono/html';
import { bytesChart, FRAME_LEGEND, frameChart } from './charts';
import { describeFailure, formatFigure, verdictOf, warningsOf } from './format';
import { exceeds, formatNumber, METRIC_NAMES, METRICS, type Metric } from './metrics';
import type { BudgetFailure, BudgetReport, PageResult } from './report';

const STYLE = html`<style>
:root { color-scheme: light dark; --text: #1c2128; --faint: #57606a; --rule: #d8dee4; --runtime: #2563eb;
  --site: #b45309; --over: #c01c28; --pass: #1a7f37 }
@media (prefers-color-scheme: dark) { :root { --text: #e6edf3; --faint: #9ea7b3; --rule: #3d444d; --runtime: #6ca4ff;
  --site: #e3a008; --over: #ff8080; --pass: #56d364 } }
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: var(--text);
  overflow-wrap: break-word }
h1 { margin: 0; color: var(--pass) }
h2 { margin: 2.5rem 0 .25rem }
p, small { margin: .25rem 0 .75rem; color: var(--faint) }
small { display: block; margin: 0; font-weight: 400 }
.over { color: var(--over); font-weight: 700 }
.scrolls { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--rule); text-align: right }
td { white-space: nowrap }
th:first-child { text-align: left }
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
<title>Budgets of ${target}</title>${STYLE}</head>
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
