/** Reads the page. It may return a function that writes, which runs after every read of that frame. */
// biome-ignore lint/suspicious/noConfusingVoidType: a task with nothing to write returns nothing
export type FrameTask = () => (() => void) | void;

export interface Scheduler {
  frame(task: FrameTask, signal?: AbortSignal): void;
  /** Runs when the browser has time to spare, and within two seconds on a page that never has. */
  idle(task: () => void, signal?: AbortSignal): void;
  /** Ends the current task, so that input and painting get a turn. */
  yield(): Promise<void>;
}

const IDLE_BUDGET_MS = 50;
const IDLE_DEADLINE_MS = 2000;

type Job<Task> = [task: Task, signal: AbortSignal | undefined];

export const endTask = (): Promise<void> =>
  (globalThis as { scheduler?: { yield?(): Promise<void> } }).scheduler?.yield?.() ??
  new Promise((resume) => setTimeout(resume));

export function createScheduler(onError: (error: unknown) => void): Scheduler {
  const frameJobs: Job<FrameTask>[] = [];
  const idleJobs: Job<() => void>[] = [];
  let idleRequested = false;

  function run([task, signal]: Job<FrameTask>) {
    try {
      if (!signal?.aborted) return task();
    } catch (error) {
      onError(error);
    }
  }

  function runFrame() {
    const writes = frameJobs.splice(0).map((job) => [run(job), job[1]] as const);
    for (const [write, signal] of writes) if (typeof write === 'function') run([write, signal]);
  }

  function runIdle(deadline?: IdleDeadline) {
    const spare = !deadline || deadline.didTimeout ? IDLE_BUDGET_MS : deadline.timeRemaining();
    const end = performance.now() + Math.min(spare, IDLE_BUDGET_MS);
    do run(idleJobs.shift() as Job<() => void>);
    while (idleJobs.length && performance.now() < end);
    idleRequested = false;
    requestIdle();
  }

  function requestIdle() {
    if (idleRequested || !idleJobs.length) return;
    idleRequested = true;
    // Safari has no idle callbacks, and the builder's stand-in for them passes no deadline.
    if (typeof requestIdleCallback === 'function') requestIdleCallback(runIdle, { timeout: IDLE_DEADLINE_MS });
    else setTimeout(() => runIdle(), 1);
  }

  return {
    frame(task, signal) {
      if (frameJobs.push([task, signal]) === 1) requestAnimationFrame(runFrame);
    },
    idle(task, signal) {
      idleJobs.push([task, signal]);
      requestIdle();
    },
    yield: endTask,
  };
}
