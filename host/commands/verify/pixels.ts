// Compares the mean colours of small squares, which a photograph keeps when it is resized and encoded again.
import type { Finding } from './compare-elements';
import type { Snapshot } from './look';
import type { Box } from './read-elements';

const CELL = 8;
/** Out of 255, in any channel. A lost icon is strong and small, and a wrong tint is faint and wide. */
const STRONG = { difference: 40, cells: 2 };
const FAINT = { difference: 12, cells: 400 };
/** Cells are counted in bands of the page, this many rows high. */
const BAND_ROWS = 25;
const THUMBNAIL_QUALITY = 55;

const open = async ({ picture }: Snapshot) => (await import('sharp')).default(picture, { limitInputPixels: false });

async function cellsOf(snapshot: Snapshot, height: number) {
  const image = await open(snapshot);
  const { width, height: tallest } = await image.metadata();
  const [columns, rows] = [Math.ceil(snapshot.area[2] / CELL), Math.ceil(height / CELL)];
  const shared = { left: 0, top: 0, width, height: Math.min(tallest, Math.floor((height * width) / snapshot.area[2])) };
  const cells = image.extract(shared).removeAlpha().resize(columns, rows, { fit: 'fill', kernel: 'linear' });
  return { columns, rows, colours: await cells.raw().toBuffer() };
}

/** Pictures of different sizes are compared as far as both go. The boxes tell of the rest. */
export async function comparePixels(before: Snapshot, after: Snapshot): Promise<Finding[]> {
  if (before.picture.equals(after.picture)) return [];
  const height = Math.min(before.area[3], after.area[3]);
  const [old, now] = await Promise.all([cellsOf(before, height), cellsOf(after, height)]);
  const [left, top] = before.area;
  const moving = [...before.moving, ...after.moving];
  const touches = (x: number, y: number, [boxX, boxY, width, height]: Box) =>
    x > boxX - 2 * CELL && x < boxX + width + CELL && y > boxY - 2 * CELL && y < boxY + height + CELL;

  const findings: Finding[] = [];
  const { rows } = old;
  for (let first = 0; first < rows; first += BAND_ROWS) {
    const differences: number[] = [];
    for (let row = first; row < Math.min(rows, first + BAND_ROWS); row++) {
      for (let column = 0; column < Math.min(old.columns, now.columns); column++) {
        const [a, b] = [(row * old.columns + column) * 3, (row * now.columns + column) * 3];
        const inChannel = (channel: number) =>
          Math.abs((old.colours[a + channel] ?? 0) - (now.colours[b + channel] ?? 0));
        const difference = Math.max(inChannel(0), inChannel(1), inChannel(2));
        if (
          difference > FAINT.difference &&
          !moving.some((box) => touches(left + column * CELL, top + row * CELL, box))
        )
          differences.push(difference);
      }
    }
    if (
      differences.length < FAINT.cells &&
      differences.filter((each) => each > STRONG.difference).length < STRONG.cells
    )
      continue;
    const from = Math.round(top + first * CELL);
    findings.push({
      key: `pixels ${first}`,
      subject: `the page from ${from} to ${from + BAND_ROWS * CELL} px down`,
      aspect: 'pixels',
      before: 'as they were',
      after: `${differences.length} squares of another colour`,
      top: from,
    });
  }
  return findings;
}

/** One screen of a snapshot, with `top` in it, as WebP in base 64. */
export async function thumbnailOf(snapshot: Snapshot, top: number): Promise<string> {
  const image = await open(snapshot);
  const { width, height } = await image.metadata();
  const scale = width / snapshot.area[2];
  const shown = Math.min(height, Math.round(snapshot.screen[3] * scale));
  const from = Math.max(0, Math.min(height - shown, Math.round((top - snapshot.area[1]) * scale - shown / 3)));
  const cut = image.extract({ left: 0, top: from, width, height: shown });
  return (await cut.webp({ quality: THUMBNAIL_QUALITY, effort: 1 }).toBuffer()).toString('base64');
}
