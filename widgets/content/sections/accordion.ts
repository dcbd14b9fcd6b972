import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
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
    const toggle = () => {
      const open = !isOpen(item);
      if (closesOthers) for (const other of items) setOpen(other, false);
      setOpen(item, open);
      keepInView(item.control);
    };
    setOpen(item, isOpen(item));
    onPress(item.control, toggle, { signal: runtime.signal, keepsDefault: true });
  }
}
