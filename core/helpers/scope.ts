// Changes to the page that undo themselves when a signal aborts.

/** Runs `cleanup` when the signal aborts, or at once if it already has. */
export function onAbort(signal: AbortSignal | undefined, cleanup: () => void): void {
  if (signal?.aborted) cleanup();
  else signal?.addEventListener('abort', cleanup, { once: true });
}

/** A controller for a shorter life inside `parent`'s, such as one opening of a drawer. */
export function childController(parent: AbortSignal): AbortController {
  const child = new AbortController();
  if (parent.aborted) child.abort();
  else parent.addEventListener('abort', () => child.abort(), { signal: child.signal });
  return child;
}

/** Adds classes, and later removes those that were not there before. */
export function scopedClass(element: Element, signal: AbortSignal, ...names: string[]): void {
  const added = names.filter((name) => !element.classList.contains(name));
  element.classList.add(...added);
  onAbort(signal, () => element.classList.remove(...added));
}

export function scopedAttribute(element: Element, signal: AbortSignal, name: string, value: string): void {
  const before = element.getAttribute(name);
  element.setAttribute(name, value);
  onAbort(signal, () => (before === null ? element.removeAttribute(name) : element.setAttribute(name, before)));
}

/** Sets an inline style with `!important`, which is what it takes to beat the sites' own CSS. */
export function scopedStyle(element: HTMLElement, signal: AbortSignal, property: string, value: string): void {
  const { style } = element;
  const before = style.getPropertyValue(property);
  const priority = style.getPropertyPriority(property);
  style.setProperty(property, value, 'important');
  const ours = style.getPropertyValue(property);
  onAbort(signal, () => {
    // If a page's own script has set the property since, its word stands.
    const isStillOurs = style.getPropertyValue(property) === ours && style.getPropertyPriority(property);
    if (isStillOurs) style.setProperty(property, before, priority);
  });
}

export function scopedTimeout(task: () => void, milliseconds: number, signal: AbortSignal): void {
  const timer = childController(signal);
  const id = setTimeout(() => {
    timer.abort();
    task();
  }, milliseconds);
  onAbort(timer.signal, () => clearTimeout(id));
}
