import type { Post } from '../../../../adapters/platform/blog-answers';

/** What one source, be it a page, a list or a feed, says about a post. */
export interface Sighting extends Post {
  /** Anything that `Date.parse` reads. */
  published?: string;
}

export const splitTags = (list = '') =>
  list
    .split(',')
    .map((tag) => tag.trim())
    .filter(Boolean);
