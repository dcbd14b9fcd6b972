export default {
  kind: 'widget',
  name: 'social-albums',
  selector: '.dmFacebookGallery',
  when: 'visible',
  controls: '.dmFacebookGallery a',
  order: 260,
  requires: { server: 'Use porchlight serve, with a file for each album in _data/albums.' },
} satisfies Manifest;
