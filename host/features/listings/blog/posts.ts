import pMap from 'p-map';
import type { Post } from '../../../../adapters/platform/blog-answers';
import { createCache } from '../../../../core/helpers/cache';
import { passOver } from '../../../errors';
import { readText, revisionOf, type SiteFile } from '../../../site/files';
import { FILES_AT_ONCE } from '../../../site/limits';
import { addressOfPage, listPages } from '../../../site/pages';
import type { OpenedSite, TaskInput } from '../../../site/site';
import { readFeed } from './read-feed';
import { mayHoldPosts, type PagePosts, readPagePosts } from './read-page';
import type { Sighting } from './sighting';

const FEED_FILES = ['blog.rss', 'feed/rss2'];
const PAGES_KEPT = 5000;
const NO_POSTS: PagePosts = { own: [], listed: [] };

/** The earlier sighting's word stands wherever it has one. */
function merge(known: Sighting | undefined, next: Sighting): Sighting {
  const stated = Object.entries(known ?? {}).filter(([, value]) => value);
  return { ...next, ...Object.fromEntries(stated), tags: [...new Set([...(known?.tags ?? []), ...next.tags])] };
}

async function dateFormatOf(site: OpenedSite): Promise<Intl.DateTimeFormat> {
  const language = /<html[^>]*\slang="([a-z]{2,3}(-[a-z]{2})?)"/i.exec(await readText(site.firstPage))?.[1];
  return new Intl.DateTimeFormat(language ?? 'en', { dateStyle: 'long', timeZone: 'UTC' });
}

export const readPostsInPage = async (site: OpenedSite, { file }: TaskInput) =>
  readPagePosts(await readText(file), addressOfPage(site, file));

export const readFeedFile = async (_: OpenedSite, { file }: TaskInput) => readFeed(await readText(file));

/** Makes a reader of all the site's posts, newest first. It parses again only the pages that have changed. */
export function createPostReader(site: OpenedSite): () => Promise<Post[]> {
  const parsed = createCache<PagePosts>(PAGES_KEPT);
  const parse = async (file: SiteFile) =>
    mayHoldPosts(await readText(file)) ? site.offload(readPostsInPage, { file }) : NO_POSTS;
  const readPage = (file: SiteFile) => parsed.get(revisionOf(file), () => parse(file)).catch(passOver(NO_POSTS));

  return async () => {
    const pages = await pMap(await listPages(site), readPage, { concurrency: FILES_AT_ONCE });

    const posts = new Map<string, Sighting>();
    const add = (post: Sighting, alias = post.alias) => posts.set(alias, merge(posts.get(alias), post));
    const ownPages = pages.flatMap(({ own }) => own);
    // Lists come first, since they show a post as its owner wants it listed.
    for (const post of [...pages.flatMap(({ listed }) => listed), ...ownPages]) add(post);
    for (const name of FEED_FILES) {
      const feed = await site.files.find(name);
      for (const post of feed ? await site.offload(readFeedFile, { file: feed }) : []) {
        // A saved copy may have renamed the post's page.
        const renamed = !posts.has(post.alias) && [...posts.values()].find(({ title }) => title === post.title);
        add(post, renamed ? renamed.alias : post.alias);
      }
    }
    for (const { alias, url, published } of ownPages) Object.assign(posts.get(alias) ?? {}, { url, published });

    const dateFormat = await dateFormatOf(site);
    return [...posts.values()]
      .map(({ published, ...post }) => ({ post, time: Date.parse(published ?? '') || 0 }))
      .sort((a, b) => b.time - a.time)
      .map(({ post, time }) => ({ ...post, date: post.date || (time ? dateFormat.format(time) : undefined) }));
  };
}
