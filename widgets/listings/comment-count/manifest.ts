export default {
  kind: 'widget',
  name: 'comment-count',
  selector: '.blog-post-comments-count',
  when: 'visible',
  order: 330,
  requires: {
    key: "For Facebook's counts, set facebook.accessToken in commonProps. Without one they show 0.",
    consent: 'Facebook or Disqus',
    settings: ['commonProps.facebook.accessToken'],
  },
} satisfies Manifest;
