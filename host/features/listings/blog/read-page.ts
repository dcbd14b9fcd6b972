import { type DefaultTreeAdapterTypes, parse } from 'parse5';
import { aliasOf } from '../../../../adapters/platform/blog';
import { attribute, type Element, findAll, findFirst, findOutermost, textOf } from '../../../pages/html/query';
import { resolveLink } from '../../../site/pages';
import { type Sighting, splitTags } from './sighting';

const PUBLISHED = 'article:published_time';

export interface PagePosts {
  /** The post that this page is, if it is one. */
  own: Sighting[];
  /** The posts in its lists. */
  listed: Sighting[];
}

function readCard(card: Element, tags: string[], address: string): Sighting[] {
  const link = findFirst(card, '.postTitle a');
  const url = resolveLink(attribute(link, 'href'), address);
  if (!url) return [];
  const details = findOutermost(findFirst(card, '.authorBar'), 'span')
    .map(textOf)
    .filter((detail) => detail.length > 1);
  const date = details.findLast((detail) => /\b\d{4}\b/.test(detail));
  return [
    {
      alias: aliasOf(url),
      url,
      title: textOf(link),
      description: textOf(findFirst(card, '.postDescription')),
      image: resolveLink(attribute(findFirst(card, 'img'), 'src'), address),
      author: details.find((detail) => detail !== date),
      date,
      published: date,
      tags,
    },
  ];
}

function readList(list: Element, address: string): Sighting[] {
  const tags = splitTags(attribute(list, 'search-tags'));
  // A list of several tags does not say which of them each post has.
  return findOutermost(list, '.postArticle').flatMap((card) => readCard(card, tags.length > 1 ? [] : tags, address));
}

function readOwnPost(document: DefaultTreeAdapterTypes.Document, address: string): Sighting[] {
  const contents = (name: string) =>
    findAll(document, `meta[property="${name}"], meta[name="${name}"]:not([property])`).map(
      (meta) => attribute(meta, 'content') ?? '',
    );
  const [published] = contents(PUBLISHED);
  if (!published) return [];
  return [
    {
      alias: aliasOf(address),
      url: address,
      title: contents('og:title')[0] || textOf(findFirst(document, 'h1')),
      description: contents('og:description')[0] || contents('description')[0],
      image: resolveLink(contents('og:image')[0], address),
      author: contents('author')[0],
      published,
      tags: contents('article:tag'),
      text: findOutermost(document, '.blog-post-row, .blog-post').map(textOf).join(' '),
    },
  ];
}

/** A page for which this is false need not be parsed. */
export const mayHoldPosts = (source: string) => source.includes(PUBLISHED) || source.includes('postTitle');

/** `address` is where the page is served, which its links are relative to. */
export function readPagePosts(source: string, address: string): PagePosts {
  const document = parse(source);
  return {
    own: readOwnPost(document, address),
    listed: findOutermost(document, '.mainBlog').flatMap((list) => readList(list, address)),
  };
}
