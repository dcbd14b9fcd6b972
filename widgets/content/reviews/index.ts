import { childController, onAbort, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import css from './reviews.css?text';

export default function mount(wrapper: HTMLElement, runtime: WidgetContext): void {
  const { signal, text } = runtime;
  const review = wrapper.closest('.review');
  const toggle = review?.querySelector<HTMLElement>('.show-more');
  if (!review || !toggle) return;
  // The server's label is in the site's language.
  const serverLabel = [...toggle.childNodes];
  const more = toggle.textContent?.trim() || '...more';
  let expansion: AbortController | undefined;
  let width = 0;

  const label = () => {
    toggle.textContent = expansion ? text('reviews.less', 'Show less') : text('reviews.more', more);
    toggle.setAttribute('aria-expanded', `${!!expansion}`);
  };

  // The height that counts is the one that the text has while it is cut short.
  const measure = () => {
    if (expansion || signal.aborted) return;
    review.classList.add('hideContent');
    review.classList.toggle('hideContent', wrapper.scrollHeight > wrapper.clientHeight + 1);
  };

  const setExpanded = (isExpanded: boolean) => {
    expansion?.abort();
    expansion = isExpanded ? childController(signal) : undefined;
    if (expansion) {
      scopedStyle(wrapper, expansion.signal, 'height', 'auto');
      scopedStyle(wrapper, expansion.signal, 'max-height', 'none');
    } else toggle.scrollIntoView({ block: 'nearest' });
    label();
  };

  runtime.addStyle(css);
  label();
  onPress(
    toggle,
    () => {
      setExpanded(!expansion);
    },
    { signal },
  );
  // A link in the hidden part would take the focus unseen.
  wrapper.addEventListener('focusin', ({ target }) => target === toggle || expansion || setExpanded(true), { signal });

  const observer = new ResizeObserver(([entry]) => {
    if (!entry || entry.contentRect.width === width) return;
    width = entry.contentRect.width;
    // Not in this callback, where changing the observed height is an error.
    runtime.scheduler.frame(() => measure, signal);
  });
  observer.observe(wrapper);
  document.fonts.ready.then(measure);
  onAbort(signal, () => {
    observer.disconnect();
    review.classList.remove('hideContent');
    toggle.replaceChildren(...serverLabel);
  });
}
