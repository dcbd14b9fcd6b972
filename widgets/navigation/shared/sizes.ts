import { onAbort } from '../../../core/helpers/scope';

/** Calls `measure` soon, and whenever an element changes size, appears or is hidden. Layout is fresh then, so reading is free. */
export function watchSizes(elements: Element[], measure: () => void, signal: AbortSignal): void {
  const observer = new ResizeObserver(measure);
  for (const element of elements) observer.observe(element, { box: 'border-box' });
  onAbort(signal, () => observer.disconnect());
}
