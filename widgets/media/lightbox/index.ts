import PhotoSwipe, { type SlideData } from 'photoswipe';
import { configuredWidth, optimizedImageUrl } from '../../../adapters/platform/image-paths';
import { create } from '../../../core/helpers/create';
import { isRightToLeft } from '../../../core/helpers/dom';
import { childController, onAbort } from '../../../core/helpers/scope';
import type { BehaviourContext, Services } from '../../../core/types';
import { holdHistoryEntry } from '../../shared/history-entry';
import { loadFirst } from '../shared/images';
import type { LightboxOptions, Picture } from './picture';
import { LIGHTBOX_CSS, LIGHTBOX_ID } from './styles';

const messageSlide = (message: string): SlideData => ({
  html: create('p', { class: 'lightbox-message' }, message).outerHTML,
});

/** PhotoSwipe needs a picture's size before it can show it, and the markup gives none. */
async function measure(picture: Picture, { $site, log, text }: BehaviourContext): Promise<SlideData> {
  const { original, preview, alt } = picture;
  const { commonProps } = $site.get();
  const sized = original && optimizedImageUrl(original, configuredWidth('desktop', commonProps), commonProps);
  const image = await loadFirst([sized, original, preview], log);
  if (!image) return messageSlide(text('lightbox.failed', 'This picture could not be loaded.'));
  return { src: image.src, width: image.naturalWidth, height: image.naturalHeight, alt: alt || picture.title };
}

function writeCaption(caption: HTMLElement, { title, text }: Picture, position: string) {
  caption.replaceChildren(create('p', { class: 'lightbox-position' }, position));
  if (title) caption.append(create('p', {}, create('strong', {}, title)));
  if (text) caption.append(create('p', {}, text));
  caption.toggleAttribute('data-blank', !title && !text);
  caption.scrollTop = 0;
  // A long caption scrolls, which a keyboard can only do once it has the focus.
  caption.tabIndex = caption.scrollHeight > caption.clientHeight + 1 ? 0 : -1;
}

/** Returns the way to another picture, unless a lightbox was open already. */
function openLightbox(
  options: LightboxOptions,
  layers: Services['layers'],
  runtime: BehaviourContext,
): ((index: number) => void) | undefined {
  const { galleryId, opener } = options;
  const { text } = runtime;
  // PhotoSwipe only runs left to right, so a mirrored gallery gives it the pictures back to front.
  const isMirrored = isRightToLeft(opener ?? document.body);
  const pictures = isMirrored ? [...options.pictures].reverse() : options.pictures;
  const mirror = (at: number) => (isMirrored ? pictures.length - 1 - at : at);
  const arrowTitles = [text('lightbox.previous', 'Previous picture'), text('lightbox.next', 'Next picture')];
  if (isMirrored) arrowTitles.reverse();
  // A second tap may have come while this code was on its way.
  if (runtime.signal.aborted || document.getElementById(LIGHTBOX_ID)) return;
  const opening = childController(runtime.signal);
  const { signal } = opening;
  const host = document.body.appendChild(create('div', { id: LIGHTBOX_ID, dir: 'ltr' }));
  const caption = create('div', { class: 'lightbox-caption', dir: 'auto', 'aria-live': 'polite' });
  const counter = create('div', { class: 'pswp__counter pswp__hide-on-close' });
  const loading = messageSlide(text('lightbox.loading', 'Loading…'));
  const slides = pictures.map(() => ({ ...loading }));
  const requested = new Set<number>();
  const writeHash = holdHistoryEntry({
    signal,
    onBack: () => opening.abort(),
    isDeepLink: location.hash.includes('pid='),
  });
  runtime.addStyle(LIGHTBOX_CSS);

  const viewer = new PhotoSwipe({
    dataSource: slides,
    index: mirror(options.index),
    counter: false,
    appendToEl: host,
    bgOpacity: 0.94,
    // PhotoSwipe ignores a request to close while it is animating open.
    showHideAnimationType: 'none',
    // The layer stack does these three for every overlay alike.
    escKey: false,
    trapFocus: false,
    returnFocus: false,
    closeTitle: text('lightbox.close', 'Close'),
    zoomTitle: text('lightbox.zoom', 'Zoom'),
    arrowPrevTitle: arrowTitles[0],
    arrowNextTitle: arrowTitles[1],
  });

  async function fetchSlide(at: number) {
    const picture = pictures[at];
    if (!picture || requested.has(at)) return;
    requested.add(at);
    slides[at] = await measure(picture, runtime);
    if (!signal.aborted) viewer.refreshSlideContent(at);
  }

  let shown: number | undefined;
  viewer.on('change', async () => {
    // Refreshing a slide counts as a change too.
    if (shown === viewer.currIndex) return;
    const at = (shown = viewer.currIndex);
    const number = mirror(at) + 1;
    counter.textContent = slides.length > 1 ? `${number} / ${slides.length}` : '';
    const position = text('lightbox.position', 'Picture {number} of {count}', { number, count: slides.length });
    writeCaption(caption, pictures[at] ?? {}, position);
    options.onChange?.(number - 1);
    if (galleryId) writeHash(`#&gid=${galleryId}&pid=${number}`);
    await fetchSlide(at);
    if (!signal.aborted) for (const step of [1, -1]) fetchSlide(viewer.getLoopedIndex(at + step));
  });
  viewer.on('firstUpdate', () => viewer.element?.append(caption));
  // This only keeps PhotoSwipe from moving the focus itself, and from taking the keys that scroll a long caption.
  viewer.on('keydown', (event) => {
    const { key, target } = event.originalEvent;
    if (key === 'Tab' || (target === caption && /^Arrow(Up|Down)/.test(key))) event.preventDefault();
  });
  // It would take the wheel too. With Ctrl, that is its zoom.
  caption.addEventListener('wheel', (event) => event.ctrlKey || event.stopPropagation(), { passive: true });
  viewer.on('destroy', () => opening.abort());
  viewer.init();
  viewer.topBar?.prepend(counter);

  const element = viewer.element as HTMLElement;
  element.setAttribute('aria-modal', 'true');
  element.setAttribute('aria-label', text('lightbox.name', 'Pictures'));
  // PhotoSwipe's own are always in English.
  for (const part of element.querySelectorAll('[aria-roledescription]')) part.removeAttribute('aria-roledescription');
  layers.openLayer({ element, signal, opener, onDismiss: () => opening.abort() });
  onAbort(signal, () => {
    viewer.close();
    host.remove();
    options.onChange?.(null);
  });
  return (index) => viewer.goTo(mirror(index));
}

export const startService = () => ({ openLightbox });
