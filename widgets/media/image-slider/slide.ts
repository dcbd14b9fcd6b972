import { readAttribute } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { closestTo } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { onAbort, scopedAttribute, scopedClass } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { paintBackground, sourceOf } from '../shared/images';
import { lighterCopy } from '../shared/lighter-copy';

/** Shows a slide that the page's CSS hides, and restores the name and the link that go with its hidden image. */
export function adoptSlide(slide: HTMLElement, { signal, text }: WidgetContext): void {
  const alt = slide.querySelector('img')?.alt;
  const link = slide.querySelector<HTMLElement>(':scope>a[href]');
  // A page saved from a browser may hide it inline. The CSS shows it, which leaves that place to owners' scripts.
  const { display } = slide.style;
  slide.style.removeProperty('display');
  onAbort(signal, () => (slide.style.display ||= display));

  if (link) {
    const name = alt || slide.querySelector('.slide-title')?.textContent?.trim() || text('slider.link', 'Open');
    if (!link.hasAttribute('aria-label')) scopedAttribute(link, signal, 'aria-label', name);
    // The caption and its button lie over the link, not inside it.
    slide.addEventListener('click', (event) => closestTo(event, 'a') || link.click(), { signal });
  } else if (alt && slide.matches('.ed-version *')) {
    const name = slide.appendChild(create('span', { class: 'porchlight-announcer', role: 'img', 'aria-label': alt }));
    onAbort(signal, () => name.remove());
  }
}

export function paintSlide(slide: HTMLElement, covers: boolean, { signal, log }: WidgetContext): void {
  const image = slide.querySelector('img');
  if (!image || !slide.matches('.ed-version *')) return;
  scopedClass(slide, signal, 'dmCoverImgContainer');
  slide.style.backgroundSize = covers ? 'cover' : 'contain';
  const source = sourceOf(image);
  paintBackground(slide, [lighterCopy(slide, source), source, readAttribute(image, 'data-dm-image-path')], log);
}

export function markSlide(slide: HTMLElement, isCurrent: boolean): void {
  const animation = (!prefersReducedMotion() && slide.getAttribute('animation')?.match(/\w+/)) || [];
  slide.classList.toggle('flex-active-slide', isCurrent);
  for (const name of ['animated', ...animation]) slide.querySelector('.slide-inner')?.classList.toggle(name, isCurrent);
}
