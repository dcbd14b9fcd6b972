import { onAbort } from './scope';

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion:reduce)').matches;
}

/** Tells `onChange` whenever an element starts or stops being seen: on screen, and in a tab that is showing. */
export function watchPresence(element: Element, onChange: (isSeen: boolean) => void, signal: AbortSignal): void {
  let isOnScreen = false;
  let wasSeen: boolean | undefined;
  const report = () => {
    const isSeen = isOnScreen && !document.hidden;
    if (isSeen !== wasSeen) onChange((wasSeen = isSeen));
  };
  const observer = new IntersectionObserver((entries) => {
    for (const entry of entries) isOnScreen = entry.isIntersecting;
    report();
  });
  observer.observe(element);
  document.addEventListener('visibilitychange', report, { signal });
  onAbort(signal, () => observer.disconnect());
}
