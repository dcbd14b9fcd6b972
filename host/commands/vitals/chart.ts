import { html } from 'hono/html';
import type { Vital } from '../../../adapters/platform/vitals';
import { countVisits, formatValue } from './format';
import { THRESHOLDS, type VitalsReport } from './report';
import { DAY_MILLISECONDS } from './vitals';

const TITLES: Record<Vital, string> = {
  lcp: 'LCP: the largest paint',
  inp: 'INP: from a press to its paint',
  cls: 'CLS: layout shift',
};
const PLOT = { left: 58, top: 8, width: 250, height: 160, margin: 8 };
/** One wild day would flatten the others. It is drawn at the top edge. */
const MOST_TIMES_POOR = 3;

/** The whole site's 75th percentile on each day, as a line for each device. */
export function dailyChart(vital: Vital, { days, devices, to }: VitalsReport) {
  const [good, poor] = THRESHOLDS[vital];
  const points = days.flatMap(({ day, device, [vital]: figure }) => (figure ? { day, device, ...figure } : []));
  const highest = Math.min(Math.max(poor, ...points.map(({ p75 }) => p75)), poor * MOST_TIMES_POOR) * 1.1;
  const from = days[0]?.day ?? to;
  const span = Date.parse(to) - Date.parse(from);
  const shareOf = (day: string) => (span ? (Date.parse(day) - Date.parse(from)) / span : 0.5);
  const x = (day: string) => (PLOT.left + PLOT.margin + shareOf(day) * (PLOT.width - 2 * PLOT.margin)).toFixed(1);
  const y = (value: number) => (PLOT.top + PLOT.height * (1 - Math.min(value / highest, 1))).toFixed(1);

  const bands = Object.entries({ good: [0, good], 'needs-improvement': [good, poor], poor: [poor, highest] }).map(
    ([rating, [low = 0, high = 0]]) =>
      html`<path class="band ${rating}" d="M${PLOT.left} ${y(low)}h${PLOT.width}V${y(high)}H${PLOT.left}z"/>
<text x="${PLOT.left - 5}" y="${y(low)}" dy="4" text-anchor="end">${formatValue(vital, low)}</text>`,
  );
  const lines = devices.map(({ device }) => {
    const own = points.filter((point) => point.device === device);
    // The line breaks over days that had no figure.
    const steps = own.map(({ day, p75 }, index) => {
      const follows = Date.parse(day) - Date.parse(own[index - 1]?.day ?? day) === DAY_MILLISECONDS;
      return `${follows ? 'L' : 'M'}${x(day)} ${y(p75)}`;
    });
    const dots = own.map(
      ({ day, p75, visits }) => html`<circle cx="${x(day)}" cy="${y(p75)}" r="2.2"
><title>${day} on ${device}: ${formatValue(vital, p75)}, from ${countVisits(visits)}</title></circle>`,
    );
    return html`<g class="${device}"><path class="line" d="${steps.join('')}"/>${dots}</g>`;
  });
  const foot = PLOT.top + PLOT.height + 16;
  const label = (day: string, anchor: string) =>
    html`<text x="${x(day)}" y="${foot}" text-anchor="${anchor}">${day}</text>`;
  return html`<figure><figcaption><strong>${TITLES[vital]}</strong></figcaption>
<svg viewBox="0 0 ${PLOT.left + PLOT.width} ${foot + 4}" role="img" aria-label="${TITLES[vital]}, by day. The last table has the figures.">
${bands}${lines}${span ? [label(from, 'start'), label(to, 'end')] : label(to, 'middle')}</svg></figure>`;
}
