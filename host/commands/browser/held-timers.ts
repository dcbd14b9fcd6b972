import type { Page } from 'playwright-core';

interface HeldTimers {
  /** Runs the timers that are due within `milliseconds` of the page's start, and says whether there were any. */
  runUntil(milliseconds: number): boolean;
  /** Hands the rest back to the real clock. */
  resume(): void;
}

type WithHeldTimers = { porchlightHeldTimers?: HeldTimers };

/** Runs in the page, before its own scripts. */
function install() {
  const SHORTEST_HELD_MS = 100;
  const { setTimeout: start, clearTimeout: stop } = window as Window;
  const held = new Map<number | undefined, { due: number; run(): void }>();
  let now = 0;
  let isHolding = true;

  const clear = (id?: number) => void (held.delete(id) || stop(id));
  const next = () => [...held].sort(([, a], [, b]) => a.due - b.due)[0];
  const porchlightHeldTimers: HeldTimers = {
    runUntil(milliseconds) {
      const before = now;
      for (let first = next(); first && first[1].due <= milliseconds; first = next()) {
        held.delete(first[0]);
        now = first[1].due;
        try {
          first[1].run();
        } catch (error) {
          reportError(error);
        }
      }
      return now > before;
    },
    resume() {
      isHolding = false;
      for (const [id, { due, run }] of held) start(() => held.delete(id) && run(), due - now);
    },
  };

  Object.assign(window, {
    porchlightHeldTimers,
    clearTimeout: clear,
    clearInterval: clear,
    setTimeout(task: TimerHandler, delay = 0, ...args: unknown[]) {
      if (!isHolding || typeof task !== 'function' || !(delay >= SHORTEST_HELD_MS)) return start(task, delay, ...args);
      // For an id that no real timer has.
      const id = start(() => {});
      held.set(id, { due: now + Number(delay), run: () => task.apply(window, args) });
      return id;
    },
  });
}

/**
 * Keeps a page's slower timeouts from firing until they are told to. Otherwise a script that is fetched after a delay
 * would count on a slow machine and not on a fast one.
 */
export async function holdTimers(page: Page) {
  await page.addInitScript(install);
  return {
    runUntil: (milliseconds: number) =>
      page.evaluate((until) => (window as WithHeldTimers).porchlightHeldTimers?.runUntil(until), milliseconds),
    resume: () => page.evaluate(() => (window as WithHeldTimers).porchlightHeldTimers?.resume()),
  };
}
