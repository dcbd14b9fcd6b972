export default {
  kind: 'widget',
  name: 'blog-search',
  selector: '.dmBlogSearch',
  when: 'ready',
  controls: '.dmBlogSearchWrapper>div',
  order: 320,
} satisfies Manifest;
