import { readAttribute, readBase64Json, toNumber } from '../../../core/helpers/attributes';

export interface Entrance {
  name: string;
  direction: unknown;
  intensity: number;
  /** In milliseconds, like `delay`. */
  duration: number;
  delay: number;
}

type ByDevice = Record<string, Record<string, unknown> | undefined>;

/** So that a slip in the editor cannot keep a block from being read. */
const LARGEST = 10;

const bounded = (value: unknown, fallback: number) => Math.max(0, Math.min(LARGEST, toNumber(value) ?? fallback));

/** What a block does on `device`, if anything. The extended attribute wins over the plain one. */
export function readEntrance(block: Element, device: string): Entrance | undefined {
  const extended = readBase64Json<ByDevice>(block, 'data-anim-extended')?.[device];
  const name = extended ? extended.animation : readAttribute(block, `data-anim-${device}`);
  if (!name || typeof name !== 'string' || name === 'none' || extended?.trigger === 'none') return;
  return {
    name,
    direction: extended?.dir,
    intensity: bounded(extended?.intensity, 1),
    duration: bounded(extended?.duration, 1) * 1000,
    delay: bounded(extended?.delay, 0) * 1000,
  };
}
