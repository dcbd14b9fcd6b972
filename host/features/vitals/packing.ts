// A visit is stored as one flat JSON list. With no keys it takes half the room, and half the time to read.
import { type Measurement, VITALS, type Visit } from '../../../adapters/platform/vitals';

type Figure = [value: number | null, element: string | null, widget: string | null];
type Packed = [Visit['page'], Visit['device'], Visit['navigation'], ...Figure, ...Figure, ...Figure, ...string[]];

const FIGURES_START = 3;
const FIGURE_LENGTH = 3;

/** Equal visits give equal text. */
export function pack(visit: Visit): string {
  const figures = VITALS.flatMap((vital) => [visit[vital]?.value, visit[vital]?.element, visit[vital]?.widget]);
  return JSON.stringify([visit.page, visit.device, visit.navigation, ...figures, ...visit.failures]);
}

function measurementOf(packed: Packed, index: number): Measurement | undefined {
  const start = FIGURES_START + index * FIGURE_LENGTH;
  if (packed[start] === null) return undefined;
  const [value, element, widget] = [packed[start], packed[start + 1] ?? undefined, packed[start + 2] ?? undefined];
  return { value, element, widget } as Measurement;
}

function unpack(packed: Packed): Visit {
  const [lcp, inp, cls] = [measurementOf(packed, 0), measurementOf(packed, 1), measurementOf(packed, 2)];
  const failures = packed.slice(FIGURES_START + VITALS.length * FIGURE_LENGTH) as string[];
  return { page: packed[0], device: packed[1], navigation: packed[2], lcp, inp, cls, failures };
}

/** Takes packed visits with commas between them. */
export const unpackAll = (text: string): Visit[] => JSON.parse(`[${text}]`).map(unpack);
