import { html } from 'hono/html';
import { VITALS, type Vital } from '../../../adapters/platform/vitals';
import { REPORT_STYLE } from '../browser/report-style';
import { dailyChart } from './chart';
import {
  countVisits,
  describeCause,
  describeFailures,
  describePeriod,
  describeRowsLeftOut,
  formatCount,
  formatValue,
  RATINGS,
  rowsOf,
} from './format';
import type { VitalsReport, VitalsSummary } from './report';

const STYLE = html`<style>
h1 { color: inherit }
th, td { text-align: left; vertical-align: top; white-space: normal }
tbody th, td small { min-width: 7rem; overflow-wrap: anywhere }
.good { color: var(--pass) }
.needs-improvement { color: var(--site) }
.poor { color: var(--over) }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)); gap: 1.5rem }
figure { margin: 0 }
text { font-size: 11px; fill: var(--faint) }
.band { fill: currentColor; opacity: .12 }
.line { fill: none; stroke: currentColor; stroke-width: 1.5 }
circle { fill: currentColor }
.mobile { color: var(--runtime) }
.tablet { color: var(--faint); stroke-dasharray: 1.5 2 }
.desktop { color: var(--text); stroke-dasharray: 5 2 }
.legend svg { width: 2rem; height: .6rem; margin-right: .4em }
.legend span { margin-right: 1.25rem }
details { margin-top: 2.5rem }
</style>`;

function figureCell(row: VitalsSummary, vital: Vital) {
  const figure = row[vital];
  if (!figure) return html`<td>-</td>`;
  const { p75, rating, visits } = figure;
  return html`<td><span class="${rating}"><strong>${formatValue(vital, p75)}</strong> ${RATINGS[rating]}</span>
<small>${countVisits(visits)}</small><small>${describeCause(figure)}</small></td>`;
}

function table(heading: string, rows: [name: string, VitalsSummary][]) {
  const body = rows.map(
    ([
      name,
      row,
    ]) => html`<tr><th scope="row">${name}<small>${row.device}</small></th><td>${formatCount(row.visits)}</td>
${VITALS.map((vital) => figureCell(row, vital))}<td><small>${describeFailures(row)}</small></td></tr>`,
  );
  return html`<div class="scrolls" role="region" aria-label="Figures for each ${heading.toLowerCase()}" tabindex="0"><table>
<thead><tr><th>${heading}</th><th>Visits</th>${VITALS.map((vital) => html`<th>${vital.toUpperCase()}</th>`)}<th>Failed</th></tr></thead>
<tbody>${body}</tbody></table></div>`;
}

function sections(report: VitalsReport) {
  const legend = report.devices.map(
    ({ device }) =>
      html`<span><svg class="${device}" viewBox="0 0 20 6" aria-hidden="true"><path class="line" d="M0 3h20"/></svg>${device}</span>`,
  );
  const pages = table(
    'Page',
    rowsOf(report).map((row) => [row.page, row]),
  );
  const days = table(
    'Day',
    report.days.map((row) => [row.day, row]),
  );
  return html`<h2>By day</h2>
<p>All pages together. From the bottom up, the bands are good, needs improvement and poor.</p>
<p class="legend">${legend}</p>
<div class="charts">${VITALS.map((vital) => dailyChart(vital, report))}</div>
<h2>By page</h2>
<p>Under each figure are the visits that measured it, and its commonest cause. ${describeRowsLeftOut(report)}</p>
${pages}
<details><summary>Each day's figures</summary>${days}</details>`;
}

/** One HTML file, with no script and no request. */
export function renderVitalsReport(report: VitalsReport): string {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Web vitals, ${report.from} to ${report.to}</title>${REPORT_STYLE}${STYLE}</head>
<body><main>
<h1>Web vitals</h1>
<p>${describePeriod(report)}</p>
${report.visits > 0 && sections(report)}
</main></body></html>
`.toString();
}
