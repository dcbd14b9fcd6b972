import type { Page } from 'playwright-core';

interface HeldTimers {
  /** Runs the timers that are due within `milliseconds` of the page's start, and says whether there were any. */
  runUntil(milliseconds: number): boolean;
  /** Hands the rest back to the real clock. */
  resume(): void;
}

type WithHeldTimers = { porchlightHeldTimers?: HeldTimers };

/** Runs in the page, before its own scripts. */
function install(holdsIntervals: boolean) {
  const SHORTEST_HELD_MS = 100;
  const { setTimeout: start, setInterval: repeat, clearTimeout: stop } = window as Window;
  const held = new Map<number | undefined, { due: number; period?: number; run(): void }>();
  let now = 0;
  let isHolding = true;

  const clear = (id?: number) => void (held.delete(id) || stop(id));
  const next = () => [...held].sort(([, a], [, b]) => a.due - b.due)[0];
  const porchlightHeldTimers: HeldTimers = {
    runUntil(milliseconds) {
      const before = now;
      for (let first = next(); first && first[1].due <= milliseconds; first = next()) {
        const [id, timer] = first;
        now = timer.due;
        if (timer.period) timer.due += timer.period;
        else held.delete(id);
        try {
          timer.run();
        } catch (error) {
          reportError(error);
        }
      }
      return now > before;
    },
    resume() {
      isHolding = false;
      for (const [id, { due, period, run }] of held) {
        const real = period
          ? repeat(() => (held.has(id) ? run() : stop(real)), period)
          : start(() => held.delete(id) && run(), due - now);
      }
    },
  };

  const holding =
    (real: typeof start, repeats: boolean) =>
    (task: TimerHandler, delay = 0, ...args: unknown[]) => {
      if (!isHolding || typeof task !== 'function' || !(delay >= SHORTEST_HELD_MS)) return real(task, delay, ...args);
      // For an id that no real timer has.
      const id = start(() => {});
      const period = repeats ? Number(delay) : undefined;
      held.set(id, { due: now + Number(delay), period, run: () => task.apply(window, args) });
      return id;
    };

  Object.assign(window, {
    porchlightHeldTimers,
    clearTimeout: clear,
    clearInterval: clear,
    setTimeout: holding(start, false),
    setInterval: holdsIntervals ? holding(repeat, true) : repeat,
  });
}

/**
 * Keeps a page's slower timeouts from firing until they are told to. Otherwise a script that is fetched after a delay
 * would count on a slow machine and not on a fast one.
 */
export async function holdTimers(page: Page, { intervals = false } = {}) {
  await page.addInitScript(install, intervals);
  return {
    runUntil: (milliseconds: number) =>
      page.evaluate((until) => (window as WithHeldTimers).porchlightHeldTimers?.runUntil(until), milliseconds),
    resume: () => page.evaluate(() => (window as WithHeldTimers).porchlightHeldTimers?.resume()),
  };
}
