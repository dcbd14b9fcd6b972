import { isDeepStrictEqual } from 'node:util';
import { type Culprits, sum, tally } from './report';
import { type CodePlace, describeCode, type Identify } from './scripts';
import { endOf, isInside, isProbe, marksIn, named, type TraceEvent } from './trace';

export const FRAME_MARK = 'porchlight-budget-frame';

/** A cheap phone is taken to be four times slower than this machine, and 50 ms there is a long frame. */
export const LONG_FRAME_MS = 50 / 4;

/** A timer this slow, such as a slideshow's, fires when the clock says so and not because the page scrolled. */
const SLOW_TIMER_MS = 250;

/** What the main thread did in one scroll down a page. */
export interface ScrollWork {
  /** CPU milliseconds for each frame. */
  frameTimes: number[];
  styleRecalcs: number;
  /** Layouts that a script made the browser do on the spot, by measuring after a change. */
  forcedLayouts: Culprits;
  /** Those, and the ones that a script only brought forward. */
  layoutsInScripts: Culprits;
  forcedStyleRecalcs: Culprits;
  callbacks: Culprits;
  /** CPU milliseconds in those callbacks. */
  callbackTimes: Culprits;
}

const cpuMilliseconds = (events: TraceEvent[]) =>
  Math.round(sum(events.map(({ tdur, dur = 0 }) => tdur ?? dur)) / 10) / 100;

function withoutSlowTimers(events: TraceEvent[]): TraceEvent[] {
  const quick = named(events, 'TimerInstall').filter(({ args }) => (args?.data?.timeout ?? 0) < SLOW_TIMER_MS);
  const quickIds = new Set(quick.map(({ args }) => args?.data?.timerId));
  const slow = named(events, 'TimerFire').filter(({ args }) => !quickIds.has(args?.data?.timerId));
  const tasks = named(events, 'RunTask').filter((task) => slow.some((timer) => isInside(timer, [task])));
  return events.filter((event) => !tasks.includes(event) && !isInside(event, tasks));
}

/** Nothing for the browser's own work after the scripts of a frame, and for the measuring's. */
function codeBehind({ args }: TraceEvent): CodePlace | undefined {
  const code = (args?.beginData ?? args?.data)?.stackTrace?.[0];
  return isProbe(code) ? undefined : code;
}

const CHANGES = ['ScheduleStyleRecalculation', 'InvalidateLayout'];

/**
 * Each layout that a script forced by measuring after a change in the same task, with the code that did either. A read
 * during a CSS transition only brings the frame's own layout forward, in as many frames as the machine fits into it.
 */
function findForcedLayouts(events: TraceEvent[]): { reader: CodePlace; writer: CodePlace }[] {
  let writers: CodePlace[] = [];
  return named(events, ...CHANGES, 'Layout', 'RunTask').flatMap((event) => {
    const code = codeBehind(event);
    if (CHANGES.includes(event.name)) {
      if (code) writers.push(code);
      return [];
    }
    // The read itself finds out what an animation has changed.
    const writer = writers.find((place) => !isDeepStrictEqual(place, code));
    writers = [];
    return code && writer ? { reader: code, writer } : [];
  });
}

/** Reads a trace that has a mark in every frame. A frame lasts from one mark's task to the end of the next one's. */
export function readScrollWork(trace: TraceEvent[], identify: Identify): ScrollWork {
  const allTasks = named(trace, 'RunTask');
  const ends = marksIn(trace, FRAME_MARK).map((mark) => endOf(allTasks.find((task) => isInside(mark, [task])) ?? mark));
  const between = (events: TraceEvent[], from = 0, to = 0) => events.filter(({ ts }) => ts >= from && ts < to);
  const events = withoutSlowTimers(between(trace, ends[0], ends.at(-1)));
  const tasks = named(events, 'RunTask');

  const describe = (code: CodePlace = {}) => describeCode(code, identify);
  const forcedLayouts = findForcedLayouts(events).map(({ reader, writer }) =>
    reader.url === writer.url ? describe(reader) : `${describe(reader)}, after a change by ${describe(writer)}`,
  );
  const forcersOf = (name: string) =>
    tally(
      named(events, name)
        .flatMap((event) => codeBehind(event) ?? [])
        .map(describe),
    );

  // How many timers fit in a frame depends on the machine's speed.
  const calls = named(events, 'FunctionCall');
  const callers = [...calls, ...named(events, 'TimerFire')];
  const callbacks = calls.filter((call) => !isProbe(call.args?.data) && !isInside(call, callers));
  const counts = tally(callbacks.map(({ args }) => describe(args?.data)));
  const timeIn = (code: string) => cpuMilliseconds(callbacks.filter(({ args }) => describe(args?.data) === code));

  return {
    frameTimes: ends.slice(1).map((end, index) => cpuMilliseconds(between(tasks, ends[index], end))),
    styleRecalcs: named(events, 'UpdateLayoutTree').length,
    forcedLayouts: tally(forcedLayouts),
    layoutsInScripts: forcersOf('Layout'),
    forcedStyleRecalcs: forcersOf('UpdateLayoutTree'),
    callbacks: counts,
    callbackTimes: Object.fromEntries(Object.keys(counts).map((code) => [code, timeIn(code)])),
  };
}

/** Whatever else the machine does can only add time, so the least of several runs is the nearest to the truth. */
export const leastFrameTimes = (runs: ScrollWork[]): number[] =>
  (runs[0]?.frameTimes ?? []).map((_, frame) => Math.min(...runs.map((run) => run.frameTimes[frame] ?? Infinity)));

export const isLongFrame = (withRuntime: number, withoutRuntime = 0): boolean =>
  withRuntime - withoutRuntime > LONG_FRAME_MS;
