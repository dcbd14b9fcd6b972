import { closestTo } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { childController, scopedAttribute, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { closeOnLeaving } from '../shared/disclosure';
import css from './language-switcher.css?text';

const SLIDE_MS = 100;

function slideOpen(list: HTMLElement, control: HTMLElement, signal: AbortSignal) {
  const { top, bottom } = control.getBoundingClientRect();
  const opensUpwards = bottom + list.scrollHeight > innerHeight && top > list.scrollHeight;
  if (opensUpwards) {
    scopedStyle(list, signal, 'top', 'auto');
    scopedStyle(list, signal, 'bottom', '100%');
  }
  if (prefersReducedMotion()) return;
  list.animate({ clipPath: [opensUpwards ? 'inset(100% 0 0)' : 'inset(0 0 100%)', 'inset(0)'] }, SLIDE_MS);
}

/** Mounted on the current language, which the empty switcher of a one-language site lacks. */
export default function mount(current: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  const root = current.closest('.multilingualWidget') as HTMLElement;
  const control = current.querySelector('a') ?? current;
  const list = current.parentElement?.querySelector<HTMLElement>('.other-languages');
  let opening: AbortController | undefined;

  if (runtime.$environment.get() !== 'live') {
    root.addEventListener('click', (event) => closestTo(event, 'a') && event.preventDefault(), { signal });
  }
  scopedAttribute(control, signal, 'aria-current', 'true');
  if (!root.matches('.dropdown') || !list) return;

  const close = () => {
    opening?.abort();
    opening = undefined;
  };
  const open = () => {
    opening = childController(signal);
    scopedClass(root, opening.signal, 'open');
    // Older style sheets hide the list, and have no rule for `open`.
    scopedStyle(list, opening.signal, 'display', 'block');
    scopedAttribute(control, opening.signal, 'aria-expanded', 'true');
    closeOnLeaving({ control, parts: [root], close }, opening.signal);
    slideOpen(list, control, opening.signal);
  };

  runtime.addStyle(css);
  scopedAttribute(control, signal, 'aria-expanded', 'false');
  onPress(control, () => (opening ? close() : open()), { signal });
}
