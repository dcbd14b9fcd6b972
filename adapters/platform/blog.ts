// What the browser and a server agree on about blog lists.

/** Takes a JSON body whose `commandID` says what is wanted. */
export const commandPath = (siteAlias: string) => `/_dm/s/rt/api/public/wpl/site/${siteAlias}`;

export const LIST_COMMAND = 'd1_loadMorePosts';
/** For the older lists, which were drawn from a feed. */
export const FEED_COMMAND = 'loadMorePosts';

export const SEARCH_PARAMETER = 'searchTerm';

/** The attributes of a list that go with its command. */
export const LIST_ATTRIBUTES = [
  'visible-items',
  'list-layout',
  'visible-post-lines',
  'search-tags',
  'search-term',
  'more-posts-text',
  'skip-post-index',
  'show-action-text',
  'show-more-posts-text',
  'show-author',
  'posts-padding',
  'posts-per-row',
  'blog-posts-feature-flag',
] as const;

export interface ListCommand extends Partial<Record<(typeof LIST_ATTRIBUTES)[number], string>> {
  commandID: typeof LIST_COMMAND;
  /** How many posts the list shows. */
  'from-item': number;
  /** Sent only away from the platform, where posts may be in another order. It stands in for `from-item`. */
  'shown-posts'?: string[];
}

export interface FeedCommand {
  commandID: typeof FEED_COMMAND;
  _url: string;
  _morePostsLabel: string;
  _editor: boolean;
}

export interface PostsReply {
  postList: string;
}

/** The last part of a post's address, which is the same in feeds, lists and saved copies. */
export function aliasOf(address: string): string {
  const path = address.replace(/[?#].*/, '').replace(/(\/index)?\.html?$|\/$/, '');
  const alias = path.slice(path.lastIndexOf('/') + 1);
  try {
    return decodeURIComponent(alias);
  } catch {
    return alias;
  }
}
