/** One row: its columns, each a list of tiles, each given by the class that shapes it. */
export type RowPlan = string[][];

const DEFAULT_COLUMNS = 4;
const MOBILE_COLUMN_LIMIT = 2;

const COLUMN_LIMITS = {
  square: 6,
  vertical: 6,
  pinterest: 6,
  panoramic: 1,
  asymetric: 6,
  asymetric2: 2,
  asymetric3: 2,
  'classic-rounded': 6,
  'classic-drops': 6,
  'pinterest-rounded': 6,
  'vertical-rounded': 6,
};

export type Layout = keyof typeof COLUMN_LIMITS;

export const LAYOUTS = Object.keys(COLUMN_LIMITS) as Layout[];

/** Masonry stacks a tall and a short tile in each column, so one of its rows looks like two. */
export const isMasonry = (layout: Layout) => layout.startsWith('pinterest');

export function columnsFor(layout: Layout, wanted: number | undefined, isMobile: boolean): number {
  const columns = wanted && wanted >= 1 ? Math.floor(wanted) : DEFAULT_COLUMNS;
  return Math.min(columns, COLUMN_LIMITS[layout], isMobile ? MOBILE_COLUMN_LIMIT : Infinity);
}

const HALF = 'width-50';
const LONG = 'asymetric3-long-image';
const STACK = ['pinterest-high', 'pinterest-low'];

/** `remaining` counts the pictures still to place. A plan may have room for more. */
export function planRow(layout: Layout, columns: number, rowIndex: number, remaining: number): RowPlan {
  const repeat = (count: number, shape = '') => Array.from({ length: count }, () => [shape]);
  if (isMasonry(layout)) return repeat(columns).map((_, column) => (column % 2 ? [...STACK].reverse() : STACK));
  if (layout.startsWith('vertical')) return repeat(columns, 'vertical-height');
  if (layout === 'panoramic') return repeat(columns, 'panoramic-height');
  if (columns < 2 || !layout.startsWith('asymetric')) return repeat(columns);

  const small = layout === 'asymetric2' ? [HALF, HALF, HALF, HALF] : [LONG, HALF, HALF];
  if (layout !== 'asymetric' && remaining > small.length) return [[''], small];
  // The last pictures share the width, since a mosaic with a hole in it looks broken.
  const count = Math.min(layout === 'asymetric' ? columns - (rowIndex % 2) : columns, remaining);
  return repeat(count, count === 1 ? LONG : '');
}
