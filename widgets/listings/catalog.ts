import type { AppEntry, WidgetEntry } from '../../core/types';

export const widgets: WidgetEntry[] = [
  { name: 'blog-list', selector: '.mainBlog', when: 'visible', controls: '.more-posts-text-container' },
  { name: 'blog-slider', selector: '[list-layout=list_slider]', when: 'visible' },
  {
    name: 'blog-feed',
    selector: '#dmMorePostsButton,#dmPostBackToMain',
    when: 'ready',
    controls: '#dmMorePostsButton',
  },
  { name: 'blog-search', selector: '.dmBlogSearch', when: 'ready', controls: '.dmBlogSearchWrapper>div' },
  { name: 'comment-count', selector: '.blog-post-comments-count', when: 'visible' },
  { name: 'collection-filter', selector: '[dmle_extension=ssrfiltersort]', when: 'visible', needs: ['collections'] },
  {
    name: 'collection-pages',
    selector: '[data-paginate-page-size]',
    when: 'visible',
    controls: '.pagination-item,.show-more-link',
  },
];

export const apps: AppEntry[] = [
  { name: 'site-data', answers: ['getCollection', 'loadCollectionsAPI', 'getNavItemsAsync', 'loadContentLibrary'] },
];
