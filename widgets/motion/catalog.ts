import type { AppEntry, WidgetEntry } from '../../core/types';

/** Pages made for phones keep the desktop's parallax classes and entrance settings, but use neither. */
const NOT_ON_PHONES = 'body:not(.dmMobileBody)';

/** Most pages keep the attribute after their slides are gone. This is how `{"slides":[]` starts in base64. */
const NO_SLIDES = '[data-gallery-bg^=eyJzbGlkZXMiOltd]';

/** Two values of the wrapper's attribute name only rows that are matched directly. Any other needs the widget. */
const PARALLAX_ROWS =
  ':is(.dmSectionParallaxNew,.dmSectionParallex,[data-background-parallax-selector*=dmHomeSection1] .dmHomeSection1,[data-parallax=true]):not(.dmSectionNoParallax)';
const UNUSUAL_PARALLAX_WRAPPER =
  '[data-background-parallax-selector]:not([data-background-parallax-selector=".dmSectionParallex"],[data-background-parallax-selector=".dmHomeSection1, .dmSectionParallex"])';

const ANIMATED_ON_LARGE_SCREENS = `${NOT_ON_PHONES} :is([data-anim-extended],[data-anim-desktop]:not([data-anim-desktop=none]),[data-anim-tablet]:not([data-anim-tablet=none]))`;
/** Few blocks have settings for phones, so few phones need the chunk. `mobile` has these three spellings in base64. */
export const ANIMATED_ON_PHONES =
  '[data-anim-mobile]:not([data-anim-mobile=none]),[data-anim-extended*=bW9iaWxl],[data-anim-extended*=vYmls],[data-anim-extended*=tb2JpbG]';

export const widgets: WidgetEntry[] = [
  { name: 'video-background', selector: '[data-video-bg]', when: 'ready' },
  { name: 'video', selector: '.youtubeExt', when: 'ready' },
  { name: 'background-slideshow', selector: `[data-gallery-bg]:not(${NO_SLIDES},[data-video-bg])`, when: 'visible' },
  { name: 'parallax', selector: `${NOT_ON_PHONES} :is(${PARALLAX_ROWS},${UNUSUAL_PARALLAX_WRAPPER})`, when: 'visible' },
  { name: 'entrance', selector: `${ANIMATED_ON_LARGE_SCREENS},${ANIMATED_ON_PHONES}`, when: 'idle' },
];

export const apps: AppEntry[] = [];
