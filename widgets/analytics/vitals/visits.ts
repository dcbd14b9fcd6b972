import { deviceOfAgent } from '../../../adapters/platform/user-agents';
import type { Visit } from '../../../adapters/platform/vitals';
import type { Runtime } from '../../../core/types';
import { send } from './send';
import { createInteractionTally, createShiftTally } from './tallies';

/** The press that leads to the next page belongs to this one, and is measured only once that has been painted. */
const SETTLING_MS = 2000;
/** On a busy page a figure may come later still. */
const ENDED_VISITS_KEPT = 10;

function createStay(navigation: Visit['navigation'], startTime: number) {
  const visit: Visit = {
    page: location.pathname,
    device: deviceOfAgent(navigator.userAgent),
    navigation,
    failures: [],
  };
  return {
    visit,
    startTime,
    interactions: 0,
    addShift: createShiftTally(),
    addEvent: createInteractionTally(),
    /** As JSON, which later figures cannot change. */
    reported: '',
  };
}

/** A visit while it is being measured. */
export type Stay = ReturnType<typeof createStay>;

/** Divides the document's life into visits, and reports each when it has ended or the page hides. */
export function trackVisits(first: Visit['navigation'], runtime: Runtime) {
  let current = createStay(first, 0);
  /** The newest first. */
  let stays = [current];

  function report(stay: Stay) {
    const [now, before] = [JSON.stringify(stay.visit), stay.reported];
    if (now === before) return;
    stay.reported = now;
    send({ ...JSON.parse(now), ...(before && { replaces: JSON.parse(before) }) }, runtime);
  }

  function begin(navigation: Visit['navigation'], startTime: number): Stay {
    setTimeout(report, SETTLING_MS, current);
    current = createStay(navigation, startTime);
    stays = [current, ...stays.slice(0, ENDED_VISITS_KEPT)];
    return current;
  }

  return {
    begin,
    current: () => current,
    at: (time: number) => stays.find(({ startTime }) => startTime <= time),
    reportAll: () => [...stays].reverse().forEach(report),
  };
}

export type Visits = ReturnType<typeof trackVisits>;
