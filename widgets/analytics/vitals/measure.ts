import { type Metric, onCLS, onINP, onLCP } from 'web-vitals';
import type { Blame } from '../../../adapters/platform/vitals';
import type { Runtime } from '../../../core/types';
import { blame } from './blame';
import type { Stay, Visits } from './visits';

/** The browser times nothing shorter than this. web-vitals calls such an interaction 8 ms. */
const SHORTEST_TIMED_MS = 16;
const UNTIMED_MS = 8;
const PRESSES_KEPT = 30;

const canTimeInteractions = () => 'interactionId' in (window.PerformanceEventTiming?.prototype ?? {});
// web-vitals calls `at`, which Chrome 90 and 91 lack.
const canTimeShifts = () => 'LayoutShift' in window && 'at' in [];

/** Writes the browser's figures into the visits during which they arose. */
export function measure(visits: Visits, runtime: Runtime) {
  /** By the time that an interaction has been timed, its element may have left the page. */
  let presses: { time: number; blamed: Blame }[] = [];
  let observer: PerformanceObserver | undefined;

  function onPress({ type, target, timeStamp, isTrusted }: Event) {
    if (!isTrusted) return;
    presses = [{ time: timeStamp, blamed: blame(target as Node, runtime) }, ...presses.slice(0, PRESSES_KEPT)];
    // A finger that comes down may only be scrolling.
    if (type === 'pointerdown') return;
    const stay = visits.current();
    stay.interactions++;
    if (stay.visit.navigation === 'swap') stay.visit.inp ??= { value: UNTIMED_MS };
  }

  function noteInteraction({ visit }: Stay, value: number, event?: PerformanceEventTiming) {
    // The two times are the same moment, but each is blurred by the browser.
    const press = event && presses.find(({ time }) => time <= event.startTime + 1);
    if (value !== visit.inp?.value) visit.inp = { value, ...(press?.blamed ?? blame(event?.target, runtime)) };
  }

  function noteShifts({ visit }: Stay, burst: LayoutShift[]) {
    const value = Number(burst.reduce((sum, shift) => sum + shift.value, 0).toFixed(4));
    if (visit.cls && value <= visit.cls.value) return;
    const [largest] = [...burst].sort((a, b) => b.value - a.value);
    visit.cls = { value, ...blame(largest?.sources.find(({ node }) => node)?.node, runtime) };
  }

  /** The library goes on measuring the whole document after a swap, and only what came before it counts. */
  function onMetric(metric: Metric) {
    const stay = visits.at(metric.navigationStartTime ?? 0);
    if (!stay || stay.visit.navigation === 'swap') return;
    const entries = metric.entries.filter(({ startTime }) => visits.at(startTime) === stay);
    if (metric.name === 'CLS') return noteShifts(stay, entries as LayoutShift[]);
    if (entries.length < metric.entries.length) return;
    const value = Math.round(metric.value);
    if (metric.name === 'INP') return noteInteraction(stay, value, entries[0] as PerformanceEventTiming | undefined);
    stay.visit.lcp = { value, ...blame((entries[0] as LargestContentfulPaint | undefined)?.element, runtime) };
  }

  function onEntries(entries: PerformanceEntryList = []) {
    for (const entry of entries) {
      const stay = visits.at(entry.startTime);
      if (stay?.visit.navigation !== 'swap') continue;
      if (entry.entryType === 'layout-shift') noteShifts(stay, stay.addShift(entry as LayoutShift));
      else {
        const slowest = stay.addEvent(entry as PerformanceEventTiming, stay.interactions);
        if (slowest) noteInteraction(stay, slowest.duration, slowest);
      }
    }
  }

  const options = () => ({ reportAllChanges: true, durationThreshold: SHORTEST_TIMED_MS });
  onLCP(onMetric, options());
  onINP(onMetric, options());
  if (canTimeShifts()) onCLS(onMetric, options());
  if (canTimeInteractions())
    for (const type of ['pointerdown', 'pointerup', 'keydown']) addEventListener(type, onPress, true);

  return {
    followSwap(stay: Stay) {
      observer ??= new PerformanceObserver((list) => onEntries(list.getEntries()));
      if (canTimeInteractions()) observer.observe({ type: 'event', durationThreshold: SHORTEST_TIMED_MS });
      if (!canTimeShifts()) return;
      observer.observe({ type: 'layout-shift' });
      noteShifts(stay, []);
    },
    catchUp: () => onEntries(observer?.takeRecords()),
  };
}
