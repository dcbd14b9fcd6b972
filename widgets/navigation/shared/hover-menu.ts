import { closestTo } from '../../../core/helpers/dom';
import { childController, onAbort, scopedAttribute, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { closeOnLeaving } from './disclosure';
import { noteOwnersToggle } from './owners-toggle';

export interface Menu {
  /** The nav's link, which may lead to a page of its own. */
  link: HTMLElement;
  panel: HTMLElement;
  /** Together they hold the link and the panel. */
  parts: HTMLElement[];
  /** It lies over the page, as opposed to unfolding within its nav. */
  floats: boolean;
  opensOnHover: boolean;
  /** Shows the panel until `signal` aborts. */
  show(signal: AbortSignal): void;
}

/** Long enough to cross the gap between a link and its panel. */
const LEAVE_DELAY_MS = 200;
const TABLET_LEAVE_DELAY_MS = 1000;
const TABLET_AUTO_HIDE_MS = 10_000;
const OPENED = 'porchlight-menu-opened';

/** Opens a link's panel by mouse, touch and keyboard. Returns the function that opens it. */
export function driveMenu(menu: Menu, { signal, $device, scheduler }: WidgetContext): () => void {
  const { link, panel, parts, floats, opensOnHover } = menu;
  const listening = { signal };
  const hasNoPage = link.matches('[href="#"],[href=""],:not([href])');
  const isTablet = () => $device.get() === 'tablet' || matchMedia('(min-width:768px) and (max-width:1024px)').matches;
  // A tap may be replayed from before this code arrived, without its pointer events.
  let pointer = matchMedia('(hover:none)').matches ? 'touch' : 'mouse';
  let isPressed = false;
  let isHovered = false;
  let isAskedToOpen: boolean | undefined;
  let opening: AbortController | undefined;
  let leaving: AbortController | undefined;

  const isInUse = () =>
    isHovered || panel.contains(document.activeElement) || (!isPressed && link === document.activeElement);
  const closeIfUnused = () => isInUse() || close();

  function close() {
    opening?.abort();
    opening = undefined;
  }

  function open() {
    if (opening) return;
    opening = childController(signal);
    const whileOpen = opening.signal;
    scopedAttribute(link, whileOpen, 'aria-expanded', 'true');
    menu.show(whileOpen);
    if (!floats) return;
    link.dispatchEvent(new Event(OPENED, { bubbles: true }));
    document.addEventListener(OPENED, (event) => panel.contains(event.target as Node) || close(), {
      signal: whileOpen,
    });
    closeOnLeaving({ control: link, parts, close }, whileOpen);
    if (isTablet()) scopedTimeout(closeIfUnused, TABLET_AUTO_HIDE_MS, whileOpen);
  }

  function onClick(event: MouseEvent) {
    const isTap = pointer !== 'mouse';
    const toggles = hasNoPage || (closestTo(event, '.icon') && (isTap || !opensOnHover));
    if (!toggles && !(isTap && opensOnHover && !opening)) return;
    event.preventDefault();
    // The hover has just opened it, and the click that follows by habit must not undo that.
    isAskedToOpen = !opening || isHovered;
  }

  /** A press is answered after all its listeners, and where an owner's script has answered it too, that one leads. */
  function beforeClick({ target }: Event) {
    if (!parts.some((part) => part.contains(target as Node))) return;
    const readOwners = noteOwnersToggle(parts, panel);
    function answer() {
      const owners = readOwners();
      const wanted = owners?.open ?? isAskedToOpen;
      isAskedToOpen = undefined;
      if (wanted) open();
      else if (wanted === false) close();
      if (owners && opening) onAbort(opening.signal, owners.undo);
    }
    scheduler.frame(() => answer, signal);
  }

  function onKey(event: KeyboardEvent) {
    const { key, target } = event;
    // A menu further in hears an arrow first, and leaves the focus alone when it has nowhere to take it.
    const isArrow = key === 'ArrowDown' || (key === 'ArrowUp' && target !== link);
    pointer = 'mouse';
    if (target === link && (key === ' ' || (key === 'Enter' && hasNoPage))) {
      opening ? close() : open();
    } else if (isArrow && target === document.activeElement && closestTo(event, 'a')) {
      open();
      const stops = [link, ...panel.querySelectorAll<HTMLElement>('a[href]')];
      if (key === 'ArrowUp') stops.reverse();
      // Links in closed menus further in refuse the focus, and are passed over.
      stops.slice(stops.indexOf(target as HTMLElement) + 1).some((stop) => {
        stop.focus();
        return stop === document.activeElement;
      });
    } else return;
    event.preventDefault();
  }

  function onHover({ type, pointerType }: PointerEvent) {
    if (pointerType !== 'mouse' || !opensOnHover) return;
    leaving?.abort();
    isHovered = type === 'pointerenter';
    if (isHovered) return open();
    leaving = childController(signal);
    scopedTimeout(closeIfUnused, isTablet() ? TABLET_LEAVE_DELAY_MS : LEAVE_DELAY_MS, leaving.signal);
  }

  scopedAttribute(link, signal, 'aria-expanded', 'false');
  // The builder gives a mega menu's link no address at all, and so no place in the Tab order.
  if (!link.hasAttribute('href')) {
    scopedAttribute(link, signal, 'role', 'button');
    scopedAttribute(link, signal, 'tabindex', '0');
  }
  addEventListener('click', beforeClick, { capture: true, signal });
  link.addEventListener('click', onClick, listening);
  link.addEventListener(
    'pointerdown',
    (event) => {
      pointer = event.pointerType;
      isPressed = true;
    },
    listening,
  );
  link.addEventListener('blur', () => (isPressed = false), listening);
  // Enter follows a link that has a page, so its panel opens with the focus.
  link.addEventListener('focus', () => isPressed || hasNoPage || open(), listening);
  // An anchor link leaves the page in place, with the panel over its target.
  panel.addEventListener(
    'click',
    (event) => floats && !event.defaultPrevented && closestTo(event, 'a[href]') && close(),
    listening,
  );
  for (const part of parts) {
    part.addEventListener('keydown', onKey, listening);
    part.addEventListener('pointerenter', onHover, listening);
    part.addEventListener('pointerleave', onHover, listening);
  }
  if (pointer === 'mouse' && link.matches(':hover')) {
    const hover = (type: string) => onHover({ type, pointerType: 'mouse' } as PointerEvent);
    const hasLeft = ({ relatedTarget }: MouseEvent) => !parts.some((part) => part.contains(relatedTarget as Node));
    hover('pointerenter');
    // For a mouse that has rested here since the page loaded, Firefox fires no `pointerleave`.
    link.addEventListener('mouseleave', (event) => hasLeft(event) && hover('pointerleave'), { signal, once: true });
  }
  return open;
}
