import { onAbort, scopedStyle } from '../../../core/helpers/scope';

const HOLDS_NO_CHILDREN = 'iframe,embed,object,img,video,audio';
/** A box lower than this has no room for the placeholder, which then makes its own. */
const LOWEST_COVERED = 120;

/** Puts `host` where the third party's content will be, moving the page as little as it can. */
export function place(host: HTMLElement, element: HTMLElement, signal: AbortSignal): void {
  const { offsetWidth: width, offsetHeight: height } = element;
  const { position, display, margin } = getComputedStyle(element);
  onAbort(signal, () => host.remove());

  if (element.matches(HOLDS_NO_CHILDREN)) {
    if (position === 'absolute') host.dataset.covers = '';
    else if (width) Object.assign(host.style, { width: `${width}px`, minHeight: `${height}px`, margin });
    if (display === 'inline') host.style.display = 'inline-grid';
    element.before(host);
    scopedStyle(element, signal, 'display', 'none');
    return;
  }
  if (height >= LOWEST_COVERED) {
    host.dataset.covers = '';
    if (position === 'static') scopedStyle(element, signal, 'position', 'relative');
  }
  element.append(host);
}
