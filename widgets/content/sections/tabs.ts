import { isRightToLeft } from '../../../core/helpers/dom';
import { scopedAttribute } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onSharedPress } from '../../shared/shared-press';
import { findSections, idOf, markActive, type Section } from './parts';

export function mountTabs(container: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  const tabs = findSections(container, runtime);
  const [first] = tabs;
  if (!first) return;
  const list = first.control.closest('.tabsControlContainer') ?? (first.control.parentElement as HTMLElement);

  function select(chosen: Section) {
    for (const tab of tabs) {
      const isChosen = tab === chosen;
      markActive(tab, isChosen);
      tab.control.classList.toggle('active-tab-title', isChosen);
      tab.panel.classList.toggle('active-tab', isChosen);
      tab.control.setAttribute('aria-selected', `${isChosen}`);
      tab.control.tabIndex = isChosen ? 0 : -1;
    }
  }

  function move(event: KeyboardEvent, from: number) {
    const step = isRightToLeft(list) ? -1 : 1;
    const index = { ArrowRight: from + step, ArrowLeft: from - step, Home: 0, End: -1 }[event.key];
    // With Alt, the arrows are the browser's Back and Forward.
    if (index === undefined || event.altKey || event.metaKey) return;
    const next = tabs[(index + tabs.length) % tabs.length] as Section;
    event.preventDefault();
    // As a click, so that an owner's own script for these tabs follows.
    if (next.control.closest('a[href]')) select(next);
    else next.control.click();
    next.control.focus();
  }

  scopedAttribute(list, signal, 'role', 'tablist');
  tabs.forEach((tab, index) => {
    const { control, panel } = tab;
    onSharedPress(control, () => () => select(tab), signal);
    control.addEventListener('keydown', (event) => move(event, index), { signal });
    scopedAttribute(control, signal, 'role', 'tab');
    scopedAttribute(panel, signal, 'role', 'tabpanel');
    scopedAttribute(panel, signal, 'aria-labelledby', idOf(control));
    scopedAttribute(panel, signal, 'tabindex', '0');
  });
  select(tabs.find(({ panel }) => panel.matches('.active-tab,.active-item')) ?? first);
}
