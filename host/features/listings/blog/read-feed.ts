import { parseFragment } from 'parse5';
import { aliasOf } from '../../../../adapters/platform/blog';
import { attribute, escapeHtml } from '../../../pages/html/document';
import { findAll, findFirst, textOf, withTag } from '../../../pages/html/tree';
import { type Sighting, splitTags } from './sighting';

const withoutMarkup = (html: string) => textOf(parseFragment(html));

/** The posts in an RSS feed. An export has one even when it lacks the posts' pages. */
export function readFeed(xml: string): Sighting[] {
  // Inside `<svg>` the HTML parser follows XML's rules for empty elements, and `<link>` can hold text.
  const escaped = xml.replace(/<!\[CDATA\[(.*?)]]>/gs, (_, text) => escapeHtml(text));
  return findAll(parseFragment(`<svg>${escaped}`), withTag('item')).flatMap((item) => {
    const field = (name: string) => textOf(findFirst(item, withTag(name)));
    const picture = findFirst(item, withTag('media:content')) ?? findFirst(item, withTag('enclosure'));
    const url = field('link');
    if (!url) return [];
    return {
      alias: aliasOf(url),
      url,
      title: field('title'),
      description: withoutMarkup(field('description')),
      image: picture && attribute(picture, 'url'),
      // The field is an email address with the name in brackets. Only the name is for visitors.
      author: /\((.+)\)/.exec(field('author'))?.[1] ?? field('dc:creator'),
      published: field('pubdate'),
      tags: [...splitTags(field('g-custom:tags')), ...findAll(item, withTag('category')).map(textOf)],
      text: withoutMarkup(field('content:encoded')),
    };
  });
}
