export interface Disclosed {
  control: HTMLElement;
  /** A press or the focus anywhere else closes it. */
  parts: Element[];
  close(): void;
}

/** Closes something that does not take over the page, on Escape or when the visitor turns elsewhere. */
export function closeOnLeaving({ control, parts, close }: Disclosed, signal: AbortSignal): void {
  const isInside = (node: EventTarget | null) => parts.some((part) => part.contains(node as Node));
  function onKey(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    // Claims the key, so that a drawer or an outer menu stays open.
    event.preventDefault();
    if (isInside(document.activeElement)) control.focus();
    close();
  }
  // The innermost part hears Escape first. The document hears it for a menu that a mouse opened.
  for (const part of [...parts, document]) part.addEventListener('keydown', onKey as EventListener, { signal });
  for (const type of ['pointerdown', 'focusin']) {
    document.addEventListener(type, (event) => isInside(event.target) || close(), { signal });
  }
  // Back may bring the page back just as it was left, by a link in here.
  addEventListener('pageshow', (event) => event.persisted && close(), { signal });
}

/** The builder writes these in English, whatever the page's language. */
const BUILDERS_LABEL = /^(menu opener|scroll to top)$/i;

/** A hamburger is three empty spans. */
export function nameIfBlank(control: HTMLElement, name: string): void {
  const label = control.getAttribute('aria-label');
  const isUntranslated = BUILDERS_LABEL.test(`${label}`) && !/^(en|$)/i.test(document.documentElement.lang);
  if ((label === null || isUntranslated) && !control.textContent?.trim()) control.setAttribute('aria-label', name);
}
