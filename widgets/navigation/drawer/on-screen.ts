import { onAbort } from '../../../core/helpers/scope';

/** Says whether most of the drawer can be seen: after the next frame, and then on each change. */
export function watchOnScreen(drawer: HTMLElement, report: (isShown: boolean) => void, signal: AbortSignal): void {
  const observer = new IntersectionObserver(
    (entries) => {
      // Some browsers still deliver what they had queued before the observer was disconnected.
      if (signal.aborted) return;
      report((entries.pop()?.intersectionRatio ?? 0) >= 0.5 && getComputedStyle(drawer).opacity !== '0');
    },
    { threshold: 0.5 },
  );
  observer.observe(drawer);
  onAbort(signal, () => observer.disconnect());
}
