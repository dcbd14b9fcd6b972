interface Pixel {
  x: number;
  y: number;
}

/** More than the rows of cells in a world at any zoom, so that one number can name a cell. */
const COLUMN = 2 ** 26;
/** From a cell to itself and to its neighbours. */
const STEPS = [0, -COLUMN, COLUMN].flatMap((across) => [across, across - 1, across + 1]);

/**
 * Groups items so that each lies within `spacing` of its group's first, on both axes, and no two firsts
 * lie that close to each other. Takes linear time.
 */
export function cluster<T>(items: T[], pixelOf: (item: T, index: number) => Pixel, spacing: number): [T, ...T[]][] {
  // A cell is as wide as the spacing, so it holds at most one group, and only its neighbours can be too close.
  const cells = new Map<number, Pixel & { members: [T, ...T[]] }>();

  function groupNear(cell: number, x: number, y: number) {
    for (const step of STEPS) {
      const group = cells.get(cell + step);
      if (group && Math.abs(group.x - x) < spacing && Math.abs(group.y - y) < spacing) return group;
    }
    return undefined;
  }

  items.forEach((item, index) => {
    const { x, y } = pixelOf(item, index);
    const cell = Math.floor(x / spacing) * COLUMN + Math.floor(y / spacing);
    const near = groupNear(cell, x, y);
    if (near) near.members.push(item);
    else cells.set(cell, { x, y, members: [item] });
  });
  return [...cells.values()].map(({ members }) => members);
}
