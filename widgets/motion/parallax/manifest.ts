import { NOT_ON_PHONES } from '../shared/devices';

/** Two values of the wrapper's attribute name only rows that are matched directly. Any other needs the widget. */
const PARALLAX_ROWS =
  ':is(.dmSectionParallaxNew,.dmSectionParallex,[data-background-parallax-selector*=dmHomeSection1] .dmHomeSection1,[data-parallax=true]):not(.dmSectionNoParallax)';
const UNUSUAL_PARALLAX_WRAPPER =
  '[data-background-parallax-selector]:not([data-background-parallax-selector=".dmSectionParallex"],[data-background-parallax-selector=".dmHomeSection1, .dmSectionParallex"])';

export default {
  kind: 'widget',
  name: 'parallax',
  selector: `${NOT_ON_PHONES} :is(${PARALLAX_ROWS},${UNUSUAL_PARALLAX_WRAPPER})`,
  when: 'visible',
  order: 180,
  isEffect: true,
} satisfies Manifest;
