export default {
  kind: 'widget',
  name: 'blog-list',
  selector: '.mainBlog',
  when: 'visible',
  controls: '.more-posts-text-container',
  order: 290,
} satisfies Manifest;
