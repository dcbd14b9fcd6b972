// The browser does the scrolling, so touch, wheel, keyboard and right-to-left need no code.
import { create } from '../../../core/helpers/create';
import { isRightToLeft } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { onAbort, scopedClass } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import css from './blog-slider.css?text';

const WHOLLY_SHOWN = 0.95;

export default function mount(list: HTMLElement, runtime: WidgetContext): void {
  const { signal, text } = runtime;
  const track = list.querySelector<HTMLElement>(':scope>.inner');
  if (!track) return;

  // These two characters are mirrored in right-to-left text.
  const arrow = (sign: number, glyph: string, label: string) => {
    const button = create('button', { type: 'button', 'aria-label': label }, glyph);
    button.onclick = () =>
      track.scrollBy({
        left: (isRightToLeft(track) ? -sign : sign) * track.clientWidth,
        behavior: prefersReducedMotion() ? 'auto' : 'smooth',
      });
    return button;
  };
  const back = arrow(-1, '‹', text('blog.previous', 'Previous posts'));
  const forward = arrow(1, '›', text('blog.next', 'Next posts'));
  const arrows = create('div', { class: 'porchlight-post-arrows' }, back, forward);

  // An arrow is spent when the post at its end is in view. It keeps focus, so it is never `disabled`.
  const ends = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries) {
        const isShown = `${intersectionRatio >= WHOLLY_SHOWN}`;
        if (target === track.firstElementChild) back.setAttribute('aria-disabled', isShown);
        if (target === track.lastElementChild) forward.setAttribute('aria-disabled', isShown);
      }
      arrows.hidden = !arrows.querySelector('[aria-disabled=false]');
    },
    { root: track, threshold: WHOLLY_SHOWN },
  );
  const watchEnds = () => {
    ends.disconnect();
    for (const post of [track.firstElementChild, track.lastElementChild]) if (post) ends.observe(post);
  };
  const additions = new MutationObserver(watchEnds);
  additions.observe(track, { childList: true });
  watchEnds();

  runtime.addStyle(css);
  scopedClass(track, signal, 'porchlight-post-track');
  track.after(arrows);
  onAbort(signal, () => {
    ends.disconnect();
    additions.disconnect();
    arrows.remove();
  });
}
