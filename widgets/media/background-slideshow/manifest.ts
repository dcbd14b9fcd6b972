/** Most pages keep the attribute after their slides are gone. This is how `{"slides":[]` starts in base64. */
const NO_SLIDES = '[data-gallery-bg^=eyJzbGlkZXMiOltd]';

export default {
  kind: 'widget',
  name: 'background-slideshow',
  selector: `[data-gallery-bg]:not(${NO_SLIDES},[data-video-bg])`,
  when: 'visible',
  order: 170,
  isEffect: true,
} satisfies Manifest;
