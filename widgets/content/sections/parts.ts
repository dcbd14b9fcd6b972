import { all } from '../../../core/helpers/dom';
import { scopedAttribute } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';

export interface Section {
  control: HTMLElement;
  panel: HTMLElement;
}

export function idOf(element: HTMLElement): string {
  return (element.id ||= `porchlight-${Math.random().toString(36).slice(2)}`);
}

/** Pairs a container's own controls with their panels: by the id in `data-content-reference`, or else by order. */
export function findSections(container: HTMLElement, { signal, log }: WidgetContext): Section[] {
  const controls = all('[data-content-reference]', container).filter(
    (control) => control.parentElement?.closest('[data-layout-type=tabs],[data-layout-type=accordion]') === container,
  );
  const byOrder = all(':scope>:is(.group,.flex-element)', container).filter(
    (child) => !controls.some((control) => child.contains(control)),
  );
  const withIds = all('[id]', container);

  return controls.flatMap((control, index) => {
    const reference = control.dataset.contentReference;
    const panel = withIds.find(({ id }) => id === reference) ?? byOrder[index];
    if (!panel) {
      log.warn(`no panel has the id "${reference}"`);
      return [];
    }
    scopedAttribute(control, signal, 'aria-controls', idOf(panel));
    scopedAttribute(panel, signal, 'data-porchlight-panel', '');
    return { control, panel };
  });
}

export function markActive({ control, panel }: Section, isActive: boolean): void {
  control.classList.toggle('active-item-control', isActive);
  panel.classList.toggle('active-item', isActive);
}

/** Closing a section above the pressed control can carry that control off the top of the screen. */
export function keepInView(control: HTMLElement): void {
  if (control.getBoundingClientRect().top < 0) control.scrollIntoView({ block: 'center' });
}
