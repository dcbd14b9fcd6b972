interface Pixel {
  x: number;
  y: number;
}

/**
 * Groups items so that each lies within `spacing` of its group's first, on both axes, and no two firsts
 * lie that close to each other. Takes linear time.
 */
export function cluster<T>(items: T[], pixelOf: (item: T) => Pixel, spacing: number): [T, ...T[]][] {
  // A cell is as wide as the spacing, so it holds at most one group, and only its neighbours can be too close.
  const cells = new Map<string, Pixel & { members: [T, ...T[]] }>();
  const cellAt = (column: number, row: number) => `${column} ${row}`;

  for (const item of items) {
    const { x, y } = pixelOf(item);
    const column = Math.floor(x / spacing);
    const row = Math.floor(y / spacing);
    const near = [0, -1, 1]
      .flatMap((across) => [0, -1, 1].map((down) => cells.get(cellAt(column + across, row + down))))
      .find((group) => group && Math.abs(group.x - x) < spacing && Math.abs(group.y - y) < spacing);
    if (near) near.members.push(item);
    else cells.set(cellAt(column, row), { x, y, members: [item] });
  }
  return [...cells.values()].map(({ members }) => members);
}
