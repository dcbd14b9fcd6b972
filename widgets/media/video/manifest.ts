export default {
  kind: 'widget',
  name: 'video',
  selector: '.youtubeExt',
  when: 'ready',
  order: 160,
  requires: { consent: "the video's host" },
} satisfies Manifest;
