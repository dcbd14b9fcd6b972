import { html } from 'hono/html';
import { formatFigure, rowsOf } from './format';
import { isLongFrame, LONG_FRAME_MS } from './frames';
import { exceeds, formatNumber } from './metrics';
import { type BudgetReport, FILE_KINDS, type PageResult, sum, titleOf } from './report';

const OWNERS = { runtime: 'Porchlight', site: 'The site and third parties', jquery: 'jQuery' };

const legend = (entries: string[][]) =>
  html`<p class="legend">${entries.map(([kind, label]) => html`<span><i class="${kind}"></i>${label}</span>`)}</p>`;

/** A bar for each page, in which inline code is HTML. */
export function kindsChart(pages: PageResult[]) {
  const widest = Math.max(1, ...pages.map(({ figures }) => figures.totalBytes ?? 0));
  const rows = pages.map((page) => {
    const total = rowsOf(page).find(({ metric }) => metric === 'totalBytes');
    const parts = Object.entries(FILE_KINDS).map(([kind, name]) => {
      const bytes = sum((page.files ?? []).map((file) => (file.kind === kind && !file.isInline ? file.bytes : 0)));
      const label = `${name}: ${formatNumber(bytes)} B`;
      return (
        bytes > 0 &&
        html`<i class="${kind}" style="width:${((bytes / widest) * 100).toFixed(2)}%" role="img" aria-label="${label}" title="${label}"></i>`
      );
    });
    return html`<tr><th scope="row">${titleOf(page)}</th><td class="${total?.isOver && 'over'}">${total?.figure}</td>
<td>${total?.change}</td><td class="plot"><div>${parts}</div></td></tr>`;
  });
  return html`${legend(Object.entries(FILE_KINDS))}
<div class="scrolls" role="region" aria-labelledby="kinds" tabindex="0"><table class="bytes kinds">
<thead><tr><th>Page</th><th>Total</th><th>Change</th><td></td></tr></thead><tbody>${rows}</tbody></table></div>`;
}

/** A table with a bar in each row, so that a screen reader gets the figures. */
export function bytesChart(files: BudgetReport['files']) {
  const widest = Math.max(1, ...files.flatMap(({ gzipBytes, limit = 0 }) => [gzipBytes, limit]));
  const percent = (bytes: number) => ((bytes / widest) * 100).toFixed(2);
  const rows = files.map(
    ({ name, owner, gzipBytes, limit }) => html`<tr>
<th scope="row">${name}</th>
<td class="${exceeds(gzipBytes, limit) && 'over'}">${formatFigure(gzipBytes, limit)}</td>
<td class="plot"><div><i class="${owner}" style="width:${percent(gzipBytes)}%" role="img" aria-label="${OWNERS[owner]}"></i>${
      limit !== undefined &&
      html`<b style="left:${percent(limit)}%" role="img" aria-label="Budget ${limit}" title="Budget ${limit}"></b>`
    }</div></td></tr>`,
  );
  const owners = Object.entries(OWNERS).filter(([owner]) => files.some((file) => file.owner === owner));
  const hasLimits = files.some(({ limit }) => limit !== undefined);
  return html`${legend(hasLimits ? [...owners, ['limit', 'Budget']] : owners)}
<table class="bytes"><thead><tr><th>Script</th><th>Bytes</th><td></td></tr></thead><tbody>${rows}</tbody></table>`;
}

export const FRAME_LEGEND = legend([
  ['runtime', 'With the runtime'],
  ['long', 'Long frame'],
  ['bare', 'Without the runtime'],
  ['threshold', `That, plus ${LONG_FRAME_MS} ms`],
]);

const PLOT = { left: 44, top: 8, width: 400, height: 140 };

export function frameChart(page: PageResult) {
  if (!page.frameTimes) return undefined;
  const { withRuntime, withoutRuntime } = page.frameTimes;
  const thresholds = withoutRuntime.map((time) => time + LONG_FRAME_MS);
  const highest = Math.ceil(Math.max(...withRuntime, ...thresholds) / 10) * 10;
  const step = PLOT.width / withRuntime.length;
  const x = (frame: number) => (PLOT.left + frame * step).toFixed(1);
  const heightOf = (time: number) => (time / highest) * PLOT.height;
  const y = (time: number) => (PLOT.top + PLOT.height - heightOf(time)).toFixed(1);
  const line = (kind: string, times: number[]) =>
    html`<polyline class="${kind}" points="${times.map((time, frame) => `${x(frame + 0.5)},${y(time)} `)}"/>`;

  const grid = [0, highest / 2, highest].map(
    (time) => html`<path class="grid" d="M${PLOT.left} ${y(time)}h${PLOT.width}"/>
<text x="${PLOT.left - 5}" y="${y(time)}" dy="4" text-anchor="end">${time} ms</text>`,
  );
  const bars = withRuntime.map(
    (time, frame) => html`<rect class="${isLongFrame(time, withoutRuntime[frame]) ? 'long' : 'runtime'}"
x="${x(frame + 0.1)}" y="${y(time)}" width="${step * 0.8}" height="${heightOf(time).toFixed(1)}"
><title>Frame ${frame + 1}: ${time} ms, and ${withoutRuntime[frame]} ms without the runtime</title></rect>`,
  );
  const slowest = (times: number[]) => formatNumber(Math.max(...times));
  const summary = `Slowest frame ${slowest(withRuntime)} ms, and ${slowest(withoutRuntime)} ms without the runtime`;
  const foot = PLOT.top + PLOT.height + 16;
  return html`<figure><figcaption><strong>${titleOf(page)}</strong><br>${summary}</figcaption>
<svg viewBox="0 0 ${PLOT.left + PLOT.width} ${foot + 4}" role="img" aria-label="${summary}">${grid}${bars}
${line('bare', withoutRuntime)}${line('threshold', thresholds)}
<text x="${x(0)}" y="${foot}">Top of the page</text>
<text x="${x(withRuntime.length)}" y="${foot}" text-anchor="end">Bottom, after ${withRuntime.length} frames</text>
</svg></figure>`;
}
