import { all, closestTo, isRendered, siteContainer } from '../../../core/helpers/dom';
import { childController, scopedAttribute, scopedClass } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { closeOnLeaving, nameIfBlank } from '../shared/disclosure';
import { watchSizes } from '../shared/sizes';

export default function mount(opener: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  const sidebar = opener.closest<HTMLElement>('#siteSidebar') ?? (opener.parentElement as HTMLElement);
  const container = opener.closest('.hasGenericSidebar') ?? siteContainer(opener);
  let expansion: AbortController | undefined;

  // Site CSS makes the opener transparent while the whole sidebar shows, which leaves it an unseen tab stop.
  function matchTabStop() {
    opener.tabIndex = getComputedStyle(opener).pointerEvents === 'none' ? -1 : 0;
  }

  function collapse() {
    expansion?.abort();
    expansion = undefined;
    matchTabStop();
  }

  function expand() {
    expansion = childController(signal);
    scopedClass(container, expansion.signal, 'sidebarExpanded');
    scopedAttribute(opener, expansion.signal, 'aria-expanded', 'true');
    closeOnLeaving({ control: opener, parts: [sidebar], close: collapse }, expansion.signal);
    const onClick = (event: Event) => closestTo(event, 'a[href]') && !event.defaultPrevented && collapse();
    sidebar.addEventListener('click', onClick, { signal: expansion.signal });
    matchTabStop();
    // The opener comes after the links.
    all('a[href]', sidebar).find(isRendered)?.focus({ preventScroll: true });
  }

  nameIfBlank(opener, runtime.text('navigation.menu', 'Menu'));
  scopedAttribute(opener, signal, 'aria-expanded', 'false');
  onPress(opener, () => (expansion ? collapse() : expand()), { signal });
  watchSizes([sidebar], matchTabStop, signal);
}
