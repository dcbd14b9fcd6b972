/** The `onerror` of nearly every published image: hides it, and tries the original file once. */
export function handleImageLoadError(image: HTMLImageElement): void {
  const original = image.getAttribute('data-dm-image-path');
  // Not `display: none`, which would shift the page and keep a lazy image from ever loading.
  image.style.visibility = 'hidden';
  image.addEventListener('load', () => image.style.removeProperty('visibility'), { once: true });
  if (!original || image.getAttribute('src') === original) return;
  image.removeAttribute('srcset');
  image.src = original;
}
