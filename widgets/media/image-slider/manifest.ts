import { showAsList } from '../shared/fallback';

export default {
  kind: 'widget',
  name: 'image-slider',
  selector: '.dmImageSlider',
  when: 'visible',
  fallbackCss: showAsList('image-slider'),
  order: 130,
} satisfies Manifest;
