import type { Box, Move, Screen } from './first-screen';
import { sum } from './report';

/** What the boxes cover, with overlaps counted once. */
function coveredArea(boxes: Box[]): number {
  const edges = [...new Set(boxes.flatMap(([left, , right]) => [left, right]))].sort((a, b) => a - b);
  const topFirst = boxes.toSorted((a, b) => a[1] - b[1]);
  const strips = edges.slice(1).map((end, index) => {
    const start = edges[index] as number;
    let [covered, reached] = [0, -Infinity];
    for (const [left, top, right, bottom] of topFirst) {
      if (left > start || right < end || bottom <= reached) continue;
      covered += bottom - Math.max(top, reached);
      reached = bottom;
    }
    return covered * (end - start);
  });
  return sum(strips);
}

/** As the Layout Instability standard scores a frame: the share of the screen that was touched, times how far. */
export function shiftOf({ width, height, moves }: Screen): number {
  const impact = coveredArea(moves.flatMap(({ boxes }) => boxes)) / (width * height);
  const furthest = moves.reduce((most, { distance }) => Math.max(most, distance), 0);
  return impact * Math.min(1, furthest / Math.max(width, height));
}

/** The one that a visitor would notice most. */
export function largestMove(moves: Move[]): Move | undefined {
  const weightOf = ({ boxes, distance }: Move) => coveredArea(boxes) * distance;
  return moves.toSorted((a, b) => weightOf(b) - weightOf(a))[0];
}
