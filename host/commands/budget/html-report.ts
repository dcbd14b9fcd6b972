import { html } from 'hono/html';
import { REPORT_STYLE } from '../browser/report-style';
import { bytesChart, FRAME_LEGEND, frameChart, kindsChart } from './charts';
import { describeFailure, rowsOf, verdictOf, warningsOf } from './format';
import { formatNumber } from './metrics';
import { type BudgetFailure, type BudgetReport, type PageResult, titleOf } from './report';

const FILES_LISTED = 12;
/** With more, only those that break a budget start open. */
const PAGES_OPEN = 4;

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
.kinds { min-width: 40rem }
.kinds .plot { width: 45% }
.kinds .plot div { display: flex }
.kinds .plot i { box-sizing: border-box; height: 1.1rem; border-right: 1px solid Canvas }
.html { background: #0072b2 }
.css { background: #cc79a7 }
.script { background: #e69f00 }
.picture { background: #009e73 }
.font { background: #56b4e9 }
.media { background: #d55e00 }
.other { background: var(--faint) }
summary { margin-top: .5rem; font-weight: 700; cursor: pointer }
.page { display: flex; flex-wrap: wrap; gap: 1rem 2rem; align-items: start; margin-bottom: 1.5rem }
.page > * { flex: 1 1 24rem; min-width: 0 }
.page > .scrolls { flex-basis: 36rem }
.page > .scrolls th { white-space: nowrap }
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

function pageDetails(page: PageResult, isOpen: boolean) {
  const rows = rowsOf(page);
  const isBroken = rows.some(({ isOver }) => isOver);
  const figures = rows.map(
    ({ label, figure, change, limit, isOver }) =>
      html`<tr><th scope="row">${label}</th><td class="${isOver && 'over'}">${figure}</td><td>${change}</td><td>${limit}</td></tr>`,
  );
  const files = (page.files ?? [])
    .slice(0, FILES_LISTED)
    .map(({ name, bytes }) => html`<tr><th scope="row">${name}</th><td>${formatNumber(bytes)} B</td></tr>`);
  const hosts = Object.keys(page.thirdParties ?? {});
  return html`<details${(isOpen || isBroken) && ' open'}><summary class="${isBroken && 'over'}">${titleOf(page)}</summary>
<div class="page"><div class="scrolls" role="region" aria-label="${titleOf(page)}" tabindex="0"><table class="bytes">
<thead><tr><th>Measure</th><th>Now</th><th>Change</th><th>Budget</th></tr></thead><tbody>${figures}</tbody></table></div>
<div>${files.length > 0 && html`<table class="bytes"><thead><tr><th>Heaviest files</th><th>Size</th></tr></thead><tbody>${files}</tbody></table>`}
${page.largestPaint && html`<p>The largest paint is ${page.largestPaint}.</p>`}
${hosts.length > 0 && html`<p>Third parties: ${hosts.join(', ')}.</p>`}</div></div></details>`;
}

/** One HTML file, with no script and no request. */
export function renderBudgetReport({ target, browser, failures, files, pages }: BudgetReport): string {
  const warnings = warningsOf(pages);
  const frameCharts = pages.flatMap((page) => frameChart(page) ?? []);
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Budgets of ${target}</title>${REPORT_STYLE}${STYLE}</head>
<body><main>
<h1 class="${failures.length > 0 && 'over'}">${verdictOf(failures.length)}</h1>
<p>${target}, measured by Porchlight in ${browser}. Text is gzipped.</p>
${failures.length > 0 && html`<ul>${failures.map(failureItem)}</ul>`}
${warnings.length > 0 && html`<h2>Warnings</h2><ul>${warnings.map((warning) => html`<li>${warning}</li>`)}</ul>`}
${
  pages.some((page) => page.files) &&
  html`<h2 id="kinds">Bytes by kind</h2>
<p>All that a page fetched before any interaction. Inline code is shown as HTML.</p>
${kindsChart(pages)}`
}
<h2>Pages</h2>
<p>The change is from the baseline, where one holds the page. The largest paint is computed for slow 4G.</p>
${pages.map((page) => pageDetails(page, pages.length <= PAGES_OPEN))}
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
