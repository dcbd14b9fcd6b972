import type { Entrance } from './settings';

const NEAR = 80;
const FAR = 240;

/** The last frame is always left out, so that a block ends on whatever opacity and transform its CSS gives it. */
export function keyframesFor({ name, direction, intensity }: Entrance): Keyframe[] {
  const [, kind, suffix] = /^([a-z]*)(?:In)?(.*)/.exec(name) as string[];
  const side = (suffix === 'Combo' && typeof direction === 'string' ? direction : `${suffix}`).toLowerCase();
  // Left and right are where a block comes from. Up and down are where it goes.
  const x = +side.startsWith('right') - +side.startsWith('left');
  const y = +side.startsWith('up') - +side.startsWith('down');
  const away = (pixels: number) => `translate(${x * pixels * intensity}px,${y * pixels * intensity}px)`;
  const from = (transform: string): Keyframe => ({ offset: 0, opacity: 0, transform, easing: 'ease-out' });
  const through = (offset: number, transform: string): Keyframe => ({ offset, transform, easing: 'ease-in-out' });

  switch (kind) {
    case 'slide':
      return [from(away(FAR))];
    case 'zoom':
      return [from(`${away(NEAR)} scale(${Math.max(0, 1 - 0.7 * intensity)})`)];
    case 'roll':
      return [from(`${away(FAR)} rotate(${(x || -1) * 120 * intensity}deg)`)];
    case 'flip':
      return [from(`perspective(800px) rotate${x || /^[yv]/.test(side) ? 'Y' : 'X'}(90deg)`)];
    case 'bounce':
      return x || y
        ? [from(away(FAR)), through(0.55, away(-24)), through(0.8, away(8))]
        : [from('scale(.3)'), through(0.5, `scale(${1 + 0.08 * intensity})`), through(0.75, 'scale(.96)')];
    case 'shake':
      return [1, 2, 3, 4, 5, 6].map((step) => through(step / 7, `translate(${(-1) ** step * 10 * intensity}px)`));
    default:
      return [from(away(NEAR))];
  }
}
