import { create } from '../../../core/helpers/create';
import type { Translate } from '../../../core/types';

/** The first and last page and those beside the current one, counted from 1. A gap is `undefined`. */
export function pagesToOffer(current: number, count: number): (number | undefined)[] {
  const wanted = [1, current - 1, current, current + 1, count].filter((page) => page >= 1 && page <= count);
  return [...new Set(wanted)].flatMap((page, index, pages) => {
    const skipped = page - (pages[index - 1] ?? 0) - 1;
    return skipped ? [skipped === 1 ? page - 1 : undefined, page] : page;
  });
}

/** In the builder's class names, so that a site's rules for them apply. */
export function drawPageLinks(current: number, count: number, text: Translate): HTMLElement {
  const link = (page: number) =>
    create(
      'button',
      {
        type: 'button',
        class: `pagination-link${page === current ? ' active' : ''}`,
        'data-page': page,
        'aria-label': text('collection.page', 'Page {page}', { page }),
        'aria-current': page === current ? 'page' : undefined,
      },
      `${page}`,
    );
  const items = pagesToOffer(current, count).map((page) =>
    create(
      'li',
      { class: 'pagination-item' },
      page ? link(page) : create('span', { class: 'pagination-ellipsis' }, '…'),
    ),
  );
  return create(
    'nav',
    { class: 'pagination-nav porchlight-pages', 'aria-label': text('collection.pages', 'Pages of this list') },
    create('ul', { class: 'pagination-list' }, ...items),
  );
}
