import type { Page } from 'playwright-core';
import type { CodePlace } from './scripts';

export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Start and length by the wall clock, in microseconds. */
  ts: number;
  dur?: number;
  /** Length in the thread's own CPU time, which stands still while another process has the core. */
  tdur?: number;
  args?: {
    data?: CodePlace & { message?: string; timerId?: number; timeout?: number; stackTrace?: CodePlace[] };
    beginData?: { stackTrace?: CodePlace[] };
  };
}

const CATEGORIES = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'disabled-by-default-devtools.timeline.stack',
];
const START_MARK = 'porchlight-budget-start';

/** Chromium records one trace at a time. */
let queue: Promise<unknown> = Promise.resolve();

async function record(page: Page, action: () => Promise<unknown>): Promise<TraceEvent[]> {
  const session = await page.context().newCDPSession(page);
  const events: TraceEvent[] = [];
  session.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as TraceEvent[])));
  await session.send('Tracing.start', { traceConfig: { includedCategories: CATEGORIES, excludedCategories: ['*'] } });
  await page.evaluate((mark) => console.timeStamp(mark), START_MARK);
  await action();
  await Promise.all([
    new Promise((done, fail) => {
      session.once('Tracing.tracingComplete', done);
      page.once('close', () => fail(new Error('the tab closed')));
    }),
    session.send('Tracing.end'),
  ]);

  const [start] = marksIn(events, START_MARK);
  if (!start) throw new Error("the browser's trace is empty");
  return events
    .filter(({ pid, tid, ts }) => pid === start.pid && tid === start.tid && ts >= start.ts)
    .sort((a, b) => a.ts - b.ts);
}

/** What the page's main thread does during `action`, in order. */
export function trace(page: Page, action: () => Promise<unknown>): Promise<TraceEvent[]> {
  const recording = queue.then(() => record(page, action));
  queue = recording.catch(() => {});
  return recording;
}

export const named = (events: TraceEvent[], ...names: string[]): TraceEvent[] =>
  events.filter(({ name }) => names.includes(name));

export const marksIn = (events: TraceEvent[], mark: string): TraceEvent[] =>
  named(events, 'TimeStamp').filter(({ args }) => args?.data?.message === mark);

export const endOf = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;

export const isInside = (event: TraceEvent, parents: TraceEvent[]): boolean =>
  parents.some((parent) => parent !== event && parent.ts <= event.ts && event.ts < endOf(parent));

/** The measuring's own functions in the page are named so, and are not counted. */
export const isProbe = (code: CodePlace | undefined): boolean => !!code?.functionName?.startsWith('budgetProbe');
