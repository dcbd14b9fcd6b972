import PhotoSwipe, { type SlideData } from 'photoswipe';
import { configuredWidth, optimizedImageUrl } from '../../../adapters/page/image-paths';
import { create } from '../../../core/helpers/create';
import { childController, onAbort } from '../../../core/helpers/scope';
import type { Libraries, WidgetContext } from '../../../core/types';
import { loadFirst } from '../shared/images';
import { holdHistoryEntry } from './history';
import type { LightboxOptions, Picture } from './picture';
import { LIGHTBOX_CSS, LIGHTBOX_ID } from './styles';

const messageSlide = (message: string): SlideData => ({
  html: create('p', { class: 'lightbox-message' }, message).outerHTML,
});

/** PhotoSwipe needs a picture's size before it can show it, and the markup gives none. */
async function measure(picture: Picture, { $site, log, text }: WidgetContext): Promise<SlideData> {
  const { original, preview, alt, title } = picture;
  const { commonProps } = $site.get();
  const sized = original && optimizedImageUrl(original, configuredWidth('desktop', commonProps), commonProps);
  const image = await loadFirst([sized, original, preview], log);
  if (!image) return messageSlide(text('lightbox.failed', 'This picture could not be loaded.'));
  return { src: image.src, width: image.naturalWidth, height: image.naturalHeight, alt: alt || title };
}

function writeCaption(caption: HTMLElement, { title, text }: Picture, position: string) {
  caption.replaceChildren(create('p', { class: 'lightbox-position' }, position));
  if (title) caption.append(create('p', {}, create('strong', {}, title)));
  if (text) caption.append(create('p', {}, text));
  caption.toggleAttribute('data-blank', !title && !text);
  // A long caption scrolls, which a keyboard can only do once it has the focus.
  caption.tabIndex = caption.scrollHeight > caption.clientHeight + 1 ? 0 : -1;
}

export function openLightbox(options: LightboxOptions, layers: Libraries['layers'], runtime: WidgetContext): void {
  const { pictures, index, galleryId, opener } = options;
  const { text } = runtime;
  // A second tap may have come while this code was on its way.
  if (runtime.signal.aborted || document.getElementById(LIGHTBOX_ID)) return;
  const opening = childController(runtime.signal);
  const { signal } = opening;
  const host = document.body.appendChild(create('div', { id: LIGHTBOX_ID, dir: 'ltr' }));
  const caption = create('div', { class: 'lightbox-caption', dir: 'auto', 'aria-live': 'polite' });
  const loading = messageSlide(text('lightbox.loading', 'Loading…'));
  const slides = pictures.map(() => ({ ...loading }));
  const requested = new Set<number>();
  const writeHash = holdHistoryEntry(opening, runtime.signal);
  runtime.addStyle(LIGHTBOX_CSS);

  const viewer = new PhotoSwipe({
    dataSource: slides,
    index,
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
    arrowPrevTitle: text('lightbox.previous', 'Previous picture'),
    arrowNextTitle: text('lightbox.next', 'Next picture'),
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
    const position = text('lightbox.position', 'Picture {number} of {count}', { number: at + 1, count: slides.length });
    writeCaption(caption, pictures[at] ?? {}, position);
    if (galleryId) writeHash(`#&gid=${galleryId}&pid=${at + 1}`);
    await fetchSlide(at);
    if (!signal.aborted) for (const step of [1, -1]) fetchSlide(viewer.getLoopedIndex(at + step));
  });
  viewer.on('firstUpdate', () => viewer.element?.append(caption));
  // This only keeps PhotoSwipe from moving the focus itself.
  viewer.on('keydown', (event) => event.originalEvent.key === 'Tab' && event.preventDefault());
  viewer.on('destroy', () => opening.abort());
  viewer.init();

  const element = viewer.element as HTMLElement;
  element.setAttribute('aria-modal', 'true');
  element.setAttribute('aria-label', text('lightbox.name', 'Pictures'));
  layers.openLayer({ element, signal, opener, onDismiss: () => opening.abort() });
  onAbort(signal, () => {
    viewer.close();
    host.remove();
  });
}
