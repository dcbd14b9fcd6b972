export default {
  kind: 'widget',
  name: 'video-background',
  selector: '[data-video-bg]',
  when: 'ready',
  order: 150,
  isEffect: true,
  requires: { consent: "the video's host" },
} satisfies Manifest;
