import { readAttribute } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { onAbort, scopedClass } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';

const NAV = '.unifiednav,.dmLinksMenu';
const WIDGET = ':scope>[data-element-type],:scope>.dmNewParagraph';

/** Tells the site's CSS which rows to keep in the smaller header, and how to space each column. */
export function labelRows(header: HTMLElement, signal: AbortSignal): void {
  const hasNav = header.querySelector(NAV);
  for (const row of all('.dmRespRow', header)) {
    scopedClass(row, signal, !hasNav || row.querySelector(NAV) ? 'mini-header-show-row' : 'mini-header-hide-row');
  }
  for (const column of all('.dmRespCol', header)) {
    const count = all(WIDGET, column).length;
    if (count) scopedClass(column, signal, count > 1 ? 'has-more-one-widget' : 'has-one-widget-only');
  }
}

/** Puts the second logo beside the first once it has loaded, so that the header is never without one. */
export function addSecondLogo(header: HTMLElement, { log, signal }: WidgetContext): void {
  if (readAttribute(header, 'has-secondary-image') !== 'true') return;
  const src = webUrl(readAttribute(header, 'secondary-image'));
  const first = header.querySelector<HTMLImageElement>('.imageWidget img,[data-widget-type=image] img,img.navLogo');
  // A saved copy of a page already holds it.
  if (!first || header.querySelector('.secondary-image')) return;
  if (!src) {
    log.warn('secondary-image is not a web address');
    return;
  }

  const second = create('img', { src, alt: first.alt, class: `${first.className} secondary-image` });
  function insert() {
    scopedClass(first as Element, signal, 'primary-image');
    first?.after(second);
    onAbort(signal, () => second.remove());
  }
  second.addEventListener('load', insert, { signal });
  second.addEventListener('error', () => log.warn(`the second logo did not load: ${src}`), { signal });
}
