import { showAsList } from '../shared/fallback';

export default {
  kind: 'widget',
  name: 'photo-gallery',
  selector: '.dmPhotoGallery:not(.dmFacebookGallery)',
  when: 'visible',
  controls: '.photoGalleryThumbs a:not([href]),.photoGalleryViewAll',
  fallbackCss: showAsList('photo-gallery'),
  // A link to one picture must open it, however far down the page its gallery is.
  readyOnHash: 'pid=',
  order: 120,
} satisfies Manifest;
