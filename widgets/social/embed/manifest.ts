export default {
  kind: 'widget',
  name: 'embed',
  selector: '.dmTwitterFeed,.fb-page,.fb-comments,.fb-like',
  when: 'visible',
  order: 440,
  requires: { consent: 'Facebook or X' },
} satisfies Manifest;
