// web-vitals cannot be told that a page was swapped. It can follow Chromium's own guess, but only from version 151.
// So a swapped page's CLS and INP are worked out here, by the same definitions.

const LONGEST_GAP_MS = 1000;
const LONGEST_BURST_MS = 5000;
const INTERACTIONS_KEPT = 10;
const INTERACTIONS_PER_OUTLIER = 50;

/** Takes each layout shift in turn, and gives the burst that it belongs to. CLS is the largest sum of a burst. */
export function createShiftTally(): (shift: LayoutShift) => LayoutShift[] {
  let burst: LayoutShift[] = [];
  return (shift) => {
    if (shift.hadRecentInput) return burst;
    const since = (earlier?: LayoutShift) => shift.startTime - (earlier?.startTime ?? -Infinity);
    const goesOn = since(burst[burst.length - 1]) < LONGEST_GAP_MS && since(burst[0]) < LONGEST_BURST_MS;
    return (burst = goesOn ? [...burst, shift] : [shift]);
  };
}

/** Takes each event in turn, and gives the one that is the INP: the slowest, but for one in every 50 interactions. */
export function createInteractionTally() {
  let slowest: PerformanceEventTiming[] = [];
  return (event: PerformanceEventTiming, interactions: number): PerformanceEventTiming | undefined => {
    const isSame = ({ interactionId }: PerformanceEventTiming) => interactionId === event.interactionId;
    if (event.interactionId && event.duration > (slowest.find(isSame)?.duration ?? 0)) {
      slowest = [...slowest.filter((other) => !isSame(other)), event]
        .sort((a, b) => b.duration - a.duration)
        .slice(0, INTERACTIONS_KEPT);
    }
    return slowest[Math.min(Math.floor(interactions / INTERACTIONS_PER_OUTLIER), slowest.length - 1)];
  };
}
