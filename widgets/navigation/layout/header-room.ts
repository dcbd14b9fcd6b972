import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { onAbort, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { HEADERS, isPinned } from '../shared/headers';
import { watchSizes } from '../shared/sizes';

/** Stands until the headers have been measured again: a page swap scrolls to its anchor before that. */
let latestCss = '';

/** Site CSS normally gives the spacer its height. A header that lies over the content wants none. */
function fillEmptySpacer(header: HTMLElement, height: number, { scheduler, signal }: WidgetContext) {
  const spacer = header.nextElementSibling as HTMLElement | null;
  const isWanted = spacer?.id === 'stickyHeaderSpacer' && !header.closest('.header-over-content');
  if (isWanted && !spacer.offsetHeight && getComputedStyle(header).position === 'fixed') {
    // A frame later, since a resize observer must not change sizes.
    scheduler.frame(() => () => scopedStyle(spacer, signal, 'min-height', `${height}px`), signal);
  }
}

/** Makes every scroll to an element, the browser's own included, stop clear of headers pinned to the top or the bottom. */
export function keepClearOfHeaders(runtime: WidgetContext): void {
  const { signal } = runtime;
  const headers = all(HEADERS);
  // A rule, because the notification bar adds to this value in the root's inline style.
  const sheet = create('style', { nonce: all('script[nonce]')[0]?.nonce }, latestCss);

  function measure() {
    let top = 0;
    let bottom = 0;
    for (const header of headers) {
      const height = header.offsetHeight;
      // Something nearly as tall as the window is a side column. On a phone held sideways, a header may take half.
      if (!height || !isPinned(header) || height > innerHeight * 0.8) continue;
      const offset = parseFloat(getComputedStyle(header).top) || 0;
      if (offset + height / 2 > innerHeight / 2) bottom = Math.max(bottom, height);
      else {
        top = Math.max(top, offset + height);
        fillEmptySpacer(header, height, runtime);
      }
    }
    // The negative margin keeps the focus on the header's own links from scrolling the page.
    latestCss = `html{scroll-padding:${top}px 0 ${bottom}px}#flex-header[data-sticky] a{scroll-margin-top:-${top}px}`;
    if (sheet.textContent !== latestCss) sheet.textContent = latestCss;
  }

  document.head.prepend(sheet);
  onAbort(signal, () => sheet.remove());
  watchSizes(headers, measure, signal);
}
