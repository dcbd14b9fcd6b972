/** Runs `flush` when the page is hidden or left, which is the last moment that a phone is sure to give. */
function onPageHidden(flush: () => void): void {
  addEventListener('pagehide', flush);
  document.addEventListener('visibilitychange', () => document.hidden && flush());
}

/**
 * Returns a function that has `flush` run `milliseconds` after its first call, or sooner if the page hides.
 * Calls in between share that run.
 */
export function batched(flush: () => void, milliseconds: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function run() {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    flush();
  }
  onPageHidden(run);
  return () => {
    timer ??= setTimeout(run, milliseconds);
  };
}
