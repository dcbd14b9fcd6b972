export default {
  kind: 'widget',
  name: 'blog-feed',
  selector: '#dmMorePostsButton,#dmPostBackToMain',
  when: 'ready',
  controls: '#dmMorePostsButton',
  order: 310,
  requires: { server: "Its older posts come only from the builder's platform." },
} satisfies Manifest;
