import { all, closestTo, isRendered } from '../../../core/helpers/dom';
import { childController, onAbort, scopedStyle, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { nameIfBlank } from '../shared/disclosure';
import { followSwipe } from '../shared/swipe';
import { panelKind } from './panel';
import css from './slide-nav.css?text';
import { slideRightKind } from './slide-right';

export default async function mount(menu: HTMLElement, runtime: WidgetContext): Promise<void> {
  const { signal } = runtime;
  const { openLayer } = await runtime.load('layers');
  if (signal.aborted) return;
  const kind = menu.id === 'dmSlideRightNavLeft' ? slideRightKind(menu, runtime.$device.get()) : panelKind(menu);
  const triggers = all(kind.triggers);
  if (!triggers.length) return runtime.log.warn(`the menu has no trigger: ${kind.triggers}`);
  if (!menu.querySelector('a')) runtime.log.warn('the nav has no items');
  let opening: AbortController | undefined;
  let seen: AbortController | undefined;

  function reflect(isOpen: boolean) {
    menu.classList.toggle('dmSlideNavOpen', isOpen);
    for (const name of ['dmSlideNavClose', 'menuClosed']) menu.classList.toggle(name, !isOpen);
    for (const trigger of triggers) trigger.setAttribute('aria-expanded', `${isOpen}`);
  }

  function close() {
    if (!opening || !seen) return;
    const closing = seen;
    opening.abort();
    opening = undefined;
    reflect(false);
    scopedTimeout(() => closing.abort(), kind.closingMs, closing.signal);
  }

  function onClickWhileOpen(event: Event) {
    if (closestTo(event, kind.triggers)) return;
    const isInside = menu.contains(event.target as Node);
    // A press on the page beside an open menu means "close", and must not follow a link there.
    if (!isInside) event.preventDefault();
    if (!isInside || (!event.defaultPrevented && closestTo(event, 'a[href]:not([href="#"])'))) close();
  }

  function open(trigger = triggers.find(isRendered)) {
    if (opening || !trigger) return;
    seen?.abort();
    opening = childController(signal);
    seen = childController(signal);
    openLayer({ element: menu, companions: [trigger], opener: trigger, onDismiss: close, signal: opening.signal });
    reflect(true);
    kind.show(opening.signal, seen.signal, trigger);
    document.addEventListener('click', onClickWhileOpen, { signal: opening.signal });
    // Turning the device moves the trigger, or hides it.
    const width = innerWidth;
    addEventListener('resize', () => innerWidth !== width && close(), { signal: opening.signal });
  }

  function onPointerDown(press: PointerEvent) {
    const wasOpen = !!opening;
    const isOpeningStart = kind.isOpeningSwipe && press.pointerType !== 'mouse';
    const onMove = (x: number, y: number) =>
      wasOpen ? kind.isClosingSwipe(x, y) && close() : kind.isOpeningSwipe?.(x, y, press) && open();
    if (wasOpen || isOpeningStart) followSwipe(press, kind.swipeDistance, onMove, signal);
  }

  runtime.addStyle(css);
  scopedStyle(menu, signal, 'display', 'none');
  for (const trigger of triggers) {
    nameIfBlank(trigger, runtime.text('navigation.menu', 'Menu'));
    onPress(trigger, () => (opening ? close() : open(trigger)), { signal });
  }
  reflect(false);
  document.addEventListener('pointerdown', onPointerDown, { signal });
  onAbort(signal, () => reflect(false));
}
