import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { isMasonry, planRow } from './layouts';
import type { GallerySettings } from './settings';
import { buildTile } from './tiles';

export const BUILT = 'photo-gallery-done';
export const HIDDEN_ROW = 'photogallery-hidden-row';
// Past this many pictures, a row is laid out only when it nears the viewport.
const ALWAYS_LAID_OUT = 60;
const SHAPES = /^(pinterest-|asymetric3-|width-50|photogallery-hidden)|-height$/;

function replaceClasses(element: Element, outdated: RegExp, added: string) {
  element.className = [...[...element.classList].filter((name) => !outdated.test(name)), added].join(' ');
}

export function looksBuiltFor(root: HTMLElement, { layout, columns, textLayout }: GallerySettings): boolean {
  return root.classList.contains(`text-layout-${textLayout}`) && !!root.querySelector(`.${layout} .column-${columns}`);
}

/** Builds the grid a row at a time, and yields each tile placed. */
export function* buildGrid(root: HTMLElement, tiles: HTMLElement[], settings: GallerySettings): Generator<HTMLElement> {
  const { layout, columns, rows, textLayout, captionAlignment } = settings;
  const earlierGrids = all('.layout-container', root);
  const grid = create('div', { class: `layout-container ${layout}` });
  const holder = root.querySelector('.dmPhotoGalleryHolder');
  if (holder) holder.after(grid);
  else root.prepend(grid);
  if (!root.matches('.newPhotoGallery')) root.dataset.oldKind = '';
  replaceClasses(
    root,
    /^(text-layout-|captionAlignment-|newPhotoGallery|photo-gallery-done)/,
    `newPhotoGallery text-layout-${textLayout} captionAlignment-${captionAlignment}`,
  );

  for (let index = 0, rowIndex = 0; index < tiles.length; rowIndex++) {
    const plan = planRow(layout, columns, rowIndex, tiles.length - index);
    const isMosaic = !isMasonry(layout) && plan.some((shapes) => shapes.length > 1);
    const isPastLimit = () => (isMasonry(layout) ? index >= rows * columns : rowIndex >= rows);
    const cells = plan.map(() =>
      create('div', { class: `photogallery-column column-${plan.length}${isMosaic ? ' row-direction' : ''}` }),
    );
    const row = create('div', { class: 'photogallery-row' }, ...cells);
    const isRowHidden = row.classList.toggle(HIDDEN_ROW, isPastLimit());
    row.classList.toggle('flex-reverse', isMosaic && rowIndex % 2 === 1);
    row.classList.toggle('photogallery-far-row', index >= ALWAYS_LAID_OUT);
    grid.append(row);

    // Across the columns first, then down, so that the pictures read in order.
    for (let depth = 0; plan.some((shapes) => depth < shapes.length); depth++) {
      for (const [column, shapes] of plan.entries()) {
        const [shape, tile] = [shapes[depth], tiles[index]];
        if (shape === undefined || !tile) continue;
        buildTile(tile);
        replaceClasses(tile, SHAPES, shape);
        tile.classList.toggle(HIDDEN_ROW, !isRowHidden && isPastLimit());
        tile.dataset.index = tile.dataset.order = `${index++}`;
        cells[column]?.append(tile);
        yield tile;
      }
    }
  }
  for (const earlier of earlierGrids) earlier.remove();
  root.classList.add(BUILT);
}
