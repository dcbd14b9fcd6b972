export default {
  kind: 'widget',
  name: 'lazy-image',
  // A gallery's list is only ever seen once the gallery has failed.
  selector: '.lazy[data-background-image],img.lazy[data-src],.newPhotoGallery>ul',
  when: 'visible',
  fallbackCss: 'img.lazy{filter:none!important}',
  order: 140,
  isEffect: true,
} satisfies Manifest;
