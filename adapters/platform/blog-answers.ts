// Answers the blog commands from a site's posts: on the host, and in the browser on a static copy.
import { FEED_COMMAND, type FeedCommand, type ListCommand, type PostsReply } from './blog';
import { escapeCss, escapeText, isSafeAddress } from './safe-markup';
import { fold, matcherForWords } from './search-words';

export interface Post {
  alias: string;
  /** From the site's root with a leading slash, or a whole address. */
  url: string;
  title: string;
  description?: string;
  image?: string;
  author?: string;
  /** As visitors read it. */
  date?: string;
  tags: string[];
  /** The post's own words, for search. */
  text?: string;
}

const DEFAULT_BATCH = 10;
const LARGEST_BATCH = 100;

function findPosts(posts: Post[], command: ListCommand): Post[] {
  const tags = fold(command['search-tags'] ?? '')
    .split(',')
    .map((tag) => tag.trim())
    .filter(Boolean);
  const hasWords = matcherForWords(command['search-term']);
  const shown = command['shown-posts'];
  const found = posts.filter((post) => {
    if (shown?.includes(post.alias)) return false;
    if (tags.length && !post.tags.some((tag) => tags.includes(fold(tag)))) return false;
    return hasWords?.([post.title, post.description, post.author, post.text, post.tags].join(' ')) ?? true;
  });
  return shown ? found : found.slice(command['from-item']);
}

const addressOf = (address = '') => (isSafeAddress(address) ? address : '');

function card(post: Post, command: ListCommand): string {
  const title = escapeText(post.title);
  const link = `dont-color-link="true" href="${escapeText(addressOf(post.url))}" data-blog-post-alias="${escapeText(post.alias)}"`;
  const image = addressOf(post.image);
  const layout = command['list-layout'];
  const details = [command['show-author'] === 'true' && post.author, post.date]
    .flatMap((detail) => (detail ? `<span>${escapeText(detail)}</span>` : []))
    .join(' <span>&bull;</span> ');

  // The title's link says it all, so the others that lead to the post stay out of the keyboard's way.
  const repeatedLink = `${link} tabindex="-1" aria-hidden="true"`;
  const picture = `<a class="blogImgLink" ${repeatedLink}><div class="blogImg" style="background-image:url('${escapeText(escapeCss(image))}')"><img src="${escapeText(image)}" alt="" loading="lazy"></div></a>`;
  const text = `<div class="postText clearfix"><div class="postTitle"><h3><a ${link}>${title}</a></h3></div><div class="authorBar">${details}</div><div class="postDescription">${escapeText(post.description ?? '')}</div></div>`;
  const action = command['show-action-text'] === 'true' ? `<div class="readMore"><a ${repeatedLink}></a></div>` : '';
  const body = layout === 'layout4' ? `<div class="postTextContainer">${text}${action}</div>` : text + action;
  return `<div class="postArticle"><div class="inner clearfix">${image && picture}${body}</div></div>`;
}

function feedItem({ url, title, description = '' }: Post): string {
  return `<div class="dmRssItem"><a class="dmRssA" href="${escapeText(addressOf(url))}"><span class="dmPostTitle">${escapeText(title)}</span></a><p>${escapeText(description)}</p></div>`;
}

/** `posts` are newest first. A list gets its next batch, and a new button if more remain; a feed gets them all. */
export function answerPosts(posts: Post[], command: ListCommand | FeedCommand): PostsReply {
  if (command.commandID === FEED_COMMAND) return { postList: posts.map(feedItem).join('') };
  const found = findPosts(posts, command);
  const size = Math.min(Math.max(Number(command['visible-items']), 0) || DEFAULT_BATCH, LARGEST_BATCH);
  const label = escapeText(command['more-posts-text'] ?? '');
  const button = `<a dont-color-link="true" class="more-posts-text-container dmWidget"><span class="morePosts text">${label}</span></a>`;
  const cards = found.slice(0, size).map((post) => card(post, command));
  return { postList: cards.join('') + (found.length > size ? button : '') };
}
