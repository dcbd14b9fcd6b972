import { html } from 'hono/html';
import { REPORT_STYLE } from '../browser/report-style';
import type { SkippedOnPages } from '../build/optimize';
import {
  type Bytes,
  type Comparison,
  DEVICE_NAMES,
  describeDifference,
  describeOutcome,
  KINDS,
  type PageEvidence,
  type Side,
  STATE_NAMES,
  verdictOf,
} from './result';

export interface VerifyReport {
  site: string;
  browser: string;
  pages: PageEvidence[];
  skipped: SkippedOnPages[];
}

const SIDES: Side[] = ['before', 'after'];

const STYLE = html`<style>
details { border-bottom: 1px solid var(--rule); padding: .4rem 0 }
summary { cursor: pointer }
summary span { color: var(--faint); margin-left: .5rem }
h3, h4 { margin: 1.25rem 0 .25rem; font-size: 1rem }
.pairs { display: flex; flex-wrap: wrap; gap: 1rem 2rem; margin: 1rem 0 }
figure { margin: 0 }
figcaption { color: var(--faint) }
img { max-width: calc(50% - 6px); max-height: 26rem; border: 1px solid var(--rule) }
.words td { text-align: left; white-space: normal; overflow-wrap: anywhere }
.words th { text-align: left }
</style>`;

const kilobytes = (bytes: number) =>
  (bytes / 1000).toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** The mean of the comparisons. */
function bytesTable(comparisons: Comparison[]) {
  const meanOf = (side: Side, kinds: readonly (keyof Bytes)[]) =>
    comparisons.flatMap(({ bytes }) => kinds.map((kind) => bytes[side][kind])).reduce((sum, each) => sum + each, 0) /
    comparisons.length;
  const row = (side: Side) =>
    html`<tr><th scope="row">${side === 'before' ? 'Before' : 'After'}</th>${[...KINDS.map((kind) => [kind]), KINDS].map((kinds) => html`<td>${kilobytes(meanOf(side, kinds))}</td>`)}</tr>`;
  return html`<div class="scrolls" tabindex="0"><table><thead><tr><th>kB</th>${[...KINDS, 'All'].map((kind) => html`<th>${kind}</th>`)}</tr></thead>
<tbody>${SIDES.map(row)}</tbody></table></div>`;
}

function picturesOf({ device, pictures }: Comparison) {
  const figures = pictures.map(
    (
      pair,
    ) => html`<figure>${SIDES.map((side) => html`<img alt="The page ${side}" loading="lazy" src="data:image/webp;base64,${pair[side]}"> `)}
<figcaption>Before and after, on a ${DEVICE_NAMES[device]} ${STATE_NAMES[pair.state]}</figcaption></figure>`,
  );
  return html`<div class="pairs">${figures}</div>`;
}

const differencesOf = ({ differences }: Comparison) =>
  differences.length > 0 && html`<ul>${differences.map((each) => html`<li>${describeDifference(each)}</li>`)}</ul>`;

const publishedOn = (comparison: Comparison) => html`<h3>As published, on a ${DEVICE_NAMES[comparison.device]}</h3>
${comparison.isRestless && html`<p>Parts of this page differ from one visit to the next, and were not compared.</p>`}
${differencesOf(comparison)}${bytesTable([comparison])}${picturesOf(comparison)}`;

function pageSection(page: PageEvidence, isFirst: boolean) {
  const { path, outcome, rejected, comparisons } = page;
  return html`<details ${(isFirst || outcome !== 'same') && 'open'}><summary><b>${path}</b> <span class="${outcome !== 'same' && 'over'}">${describeOutcome(page)}</span></summary>
${rejected && html`<h3>What differed with every step</h3>${differencesOf(rejected)}${picturesOf(rejected)}`}
${comparisons.map(publishedOn)}</details>`;
}

const skippedTable = (skipped: SkippedOnPages[]) => html`<table class="words">
<thead><tr><th>What</th><th>Why</th><th>Step</th><th>Pages</th></tr></thead>
<tbody>${skipped.map(({ subject, reason, step, pages }) => html`<tr><td>${subject}</td><td>${reason}</td><td>${step}</td><td>${pages}</td></tr>`)}</tbody></table>`;

/** One HTML file, with no script and no request. */
export function renderVerifyReport({ site, browser, pages, skipped }: VerifyReport): string {
  const comparisons = pages.flatMap((page) => page.comparisons);
  const byDevice = Object.entries(DEVICE_NAMES).map(([device, name]) => {
    const own = comparisons.filter((comparison) => comparison.device === device);
    return own.length > 0 && html`<h3>On a ${name}</h3>${bytesTable(own)}`;
  });
  const changedFirst = pages.toSorted((a, b) => Number(a.outcome === 'same') - Number(b.outcome === 'same'));
  const hasDoubts = pages.some(({ outcome }) => outcome === 'different' || outcome === 'unchecked');
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${site}, before and after optimising</title>${REPORT_STYLE}${STYLE}</head>
<body><main>
<h1 class="${hasDoubts && 'over'}">${verdictOf(pages)}</h1>
<p>${site}, compared by Porchlight in ${browser}: boxes, computed styles and pixels. Nothing was fetched from other hosts.</p>
<h2>Bytes by kind</h2>
<p>What the mean page fetches with no scrolling and an empty cache. Text is gzipped, and video is left out.</p>
${byDevice}
<h2>Pages</h2>
${changedFirst.map((page, index) => pageSection(page, !index))}
<h2>Left as it was</h2>
${skipped.length ? skippedTable(skipped) : html`<p>The optimiser skipped nothing.</p>`}
</main></body></html>
`.toString();
}
