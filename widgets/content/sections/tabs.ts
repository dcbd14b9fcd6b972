import { scopedAttribute } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onSharedPress } from '../../shared/shared-press';
import { findSections, idOf, markActive, type Section } from './parts';
import { takeTabKey } from './tab-keys';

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
    const next = takeTabKey(event, list, tabs, from);
    if (!next) return;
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
