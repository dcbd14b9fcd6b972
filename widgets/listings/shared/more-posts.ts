import { parseSiteMarkup } from '../../../adapters/page/markup';
import {
  commandPath,
  type FeedCommand,
  LIST_COMMAND,
  type ListCommand,
  type PostsReply,
} from '../../../adapters/platform/blog';
import { all } from '../../../core/helpers/dom';
import type { WidgetContext } from '../../../core/types';
import { moveFocusTo, notice, prepareAnnouncer, removeNoticeAfter } from './notices';
import { requestJson, siteAliasOf } from './requests';

export async function fetchPosts(
  command: ListCommand | FeedCommand,
  runtime: WidgetContext,
): Promise<DocumentFragment> {
  const isPreview = command.commandID === LIST_COMMAND && runtime.$environment.get() !== 'live';
  const url = commandPath(siteAliasOf(runtime)) + (isPreview ? '?preview=true' : '');
  const { postList }: PostsReply = runtime.settings.staticHost
    ? await (await runtime.load('static-copy')).answerPosts(command)
    : await requestJson(runtime, url, { method: 'post', json: command });
  if (typeof postList !== 'string') throw new Error('The reply has no postList');
  return parseSiteMarkup(postList);
}

export const failureNotice = ({ text }: WidgetContext) =>
  notice(text('blog.failed', 'The posts could not be loaded. Please try again.'), 'alert');

export interface MorePosts {
  button: HTMLElement;
  /** Puts the next posts in the page, and resolves with them. */
  add(): Promise<HTMLElement[]>;
}

/** The part of loading more that visitors meet: one request at a time, focus, and word of how it went. */
export async function showMorePosts({ button, add }: MorePosts, runtime: WidgetContext): Promise<void> {
  if (button.hasAttribute('aria-busy')) return;
  const announce = prepareAnnouncer();
  const surroundings = button.parentElement as HTMLElement;
  const focusedAtStart = document.activeElement;
  button.setAttribute('aria-busy', 'true');
  removeNoticeAfter(button);
  try {
    const posts = await add();
    const [first] = posts;
    // Someone who has moved on during the wait keeps their place.
    if ([focusedAtStart, document.body].includes(document.activeElement)) {
      const link = first && all('a[href]', first).find((candidate) => candidate.textContent?.trim());
      moveFocusTo(link ?? first ?? surroundings, { preventScroll: !first });
    }
    announce(
      first
        ? runtime.text('blog.added', 'Posts added: {count}', { count: posts.length })
        : runtime.text('blog.noMore', 'There are no more posts.'),
    );
    for (const post of posts) runtime.mount(post);
  } catch (error) {
    if (runtime.signal.aborted) return;
    runtime.log.warn('could not load more posts', error);
    button.after(failureNotice(runtime));
  } finally {
    button.removeAttribute('aria-busy');
  }
}

/** Loads the posts that a list showed before Back, quietly: the reader has met them. Resolves with whether any came. */
export async function resumePosts(
  list: HTMLElement,
  missing: () => number,
  add: (size: number) => Promise<HTMLElement[]>,
  runtime: WidgetContext,
): Promise<boolean> {
  if (missing() <= 0) return false;
  let hasGrown = false;
  list.setAttribute('aria-busy', 'true');
  try {
    while (missing() > 0) {
      const posts = await add(missing());
      if (!posts.length) break;
      hasGrown = true;
      for (const post of posts) runtime.mount(post);
    }
  } catch (error) {
    if (!runtime.signal.aborted) runtime.log.warn('could not load the posts again', error);
  }
  list.removeAttribute('aria-busy');
  return hasGrown;
}
