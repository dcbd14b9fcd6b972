import { onAbort } from './scope';

// Half a screen up and down, so that a chunk has usually arrived by the time its widget is seen.
// Nothing sideways, where closed drawers wait.
const NEAR = { rootMargin: '50% 0px', threshold: [0, 0.001] };

/**
 * A closed drawer touches the window's edge, which counts as intersecting. An element with no area has a ratio of 1
 * even there, and must be taken then: it would never be reported again.
 */
const isNear = (entry: IntersectionObserverEntry) => entry.intersectionRatio || entry.intersectionRect.width;

/** Calls `arrive` once, when the first of `elements` comes near the window. */
export function whenNear(elements: Element[], arrive: () => void, signal: AbortSignal): void {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(isNear)) return;
    observer.disconnect();
    arrive();
  }, NEAR);
  for (const element of elements) observer.observe(element);
  onAbort(signal, () => observer.disconnect());
}
