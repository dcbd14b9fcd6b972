import type { WidgetContext } from '../../../core/types';
import { onSharedPress } from '../../shared/shared-press';
import { findSections, keepInView, markActive, type Section } from './parts';

const isOpen = ({ panel }: Section) => panel.classList.contains('active-item');

function setOpen(item: Section, open: boolean) {
  markActive(item, open);
  item.control.setAttribute('aria-expanded', `${open}`);
}

export function mountAccordion(container: HTMLElement, runtime: WidgetContext): void {
  const items = findSections(container, runtime);
  const closesOthers = container.dataset.layoutOnlyOneOpen === 'true';

  for (const item of items) {
    const plan = () => {
      const open = !isOpen(item);
      return () => {
        if (closesOthers) for (const other of items) setOpen(other, false);
        setOpen(item, open);
        keepInView(item.control);
      };
    };
    setOpen(item, isOpen(item));
    onSharedPress(item.control, plan, runtime.signal);
  }
}
