import { NOT_ON_PHONES } from '../shared/devices';

const ANIMATED_ON_LARGE_SCREENS = `${NOT_ON_PHONES} :is([data-anim-extended],[data-anim-desktop]:not([data-anim-desktop=none]),[data-anim-tablet]:not([data-anim-tablet=none]))`;
/** Few blocks have settings for phones, so few phones need the chunk. `mobile` has these three spellings in base64. */
export const ANIMATED_ON_PHONES =
  '[data-anim-mobile]:not([data-anim-mobile=none]),[data-anim-extended*=bW9iaWxl],[data-anim-extended*=vYmls],[data-anim-extended*=tb2JpbG]';

export default {
  kind: 'widget',
  name: 'entrance',
  selector: `${ANIMATED_ON_LARGE_SCREENS},${ANIMATED_ON_PHONES}`,
  when: 'idle',
  order: 190,
  isEffect: true,
} satisfies Manifest;
