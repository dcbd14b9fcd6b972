import { all, closestTo } from '../../../core/helpers/dom';
import { isUnhandledActivation } from '../../../core/helpers/keyboard';
import { onAbort, scopedAttribute } from '../../../core/helpers/scope';

// The last label of one tab layout only fills the row.
const TAB_LABELS = '.tab-label:not(.layout-e-aux-tab-label)';
const CONTROLS = `.accordion-item>.accordion-title,${TAB_LABELS}`;
const ALREADY_OPERABLE = 'a[href],button,input,label,summary,[role],[tabindex]';

function isOpen(control: HTMLElement): boolean {
  const item = control.closest('.accordion-item,.tab-item');
  return control.matches('.tab-label.active') || !!item?.matches('.expanded');
}

/** What a click on the stock accordion or tabs does, for a page that has their markup and CSS but not their code. */
export function openStockPanel(root: HTMLElement, event: Event): void {
  const control = closestTo(event, CONTROLS);
  if (!control) return;
  control.closest('.accordion-item,.tab-item')?.classList.toggle('expanded');
  const labels = all(TAB_LABELS, root);
  if (!labels.includes(control)) return;
  const panels = all('.tab', root);
  labels.forEach((label, index) => {
    label.classList.toggle('not-active', label !== control);
    for (const part of [label, panels[index]]) part?.classList.toggle('active', label === control);
  });
}

/** The stock accordion and tabs listen for clicks on plain `div`s. This opens them to keyboards and screen readers. */
export function makeStockControlsOperable(root: HTMLElement, signal: AbortSignal): void {
  const controls = all(CONTROLS, root).filter(
    (control) => !control.matches(ALREADY_OPERABLE) && !control.querySelector(ALREADY_OPERABLE),
  );
  if (!controls.length) return;

  for (const control of controls) {
    scopedAttribute(control, signal, 'role', 'button');
    scopedAttribute(control, signal, 'tabindex', '0');
    scopedAttribute(control, signal, 'aria-expanded', `${isOpen(control)}`);
    const onKeyDown = (event: KeyboardEvent) => {
      if (!isUnhandledActivation(event)) return;
      event.preventDefault();
      control.click();
    };
    control.addEventListener('keydown', onKeyDown, { signal });
  }

  const observer = new MutationObserver(() => {
    for (const control of controls) control.setAttribute('aria-expanded', `${isOpen(control)}`);
  });
  observer.observe(root, { subtree: true, attributeFilter: ['class'] });
  onAbort(signal, () => observer.disconnect());
}
