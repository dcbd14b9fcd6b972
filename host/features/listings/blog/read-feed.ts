import { html } from 'hono/html';
import { parseFragment } from 'parse5';
import { aliasOf } from '../../../../adapters/platform/blog';
import { attribute, findAll, findFirst, textOf, textOfMarkup } from '../../../pages/html/query';
import { type Sighting, splitTags } from './sighting';

/** The posts in an RSS feed. An export has one even when it lacks the posts' pages. */
export function readFeed(xml: string): Sighting[] {
  // Inside `<svg>` the HTML parser follows XML's rules for empty elements, and `<link>` can hold text.
  const escaped = xml.replace(/<!\[CDATA\[(.*?)]]>/gs, (_, text) => String(html`${text}`));
  return findAll(parseFragment(`<svg>${escaped}`), 'item').flatMap((item) => {
    const field = (name: string) => textOf(findFirst(item, name.replace(':', '\\:')));
    const picture = findFirst(item, 'media\\:content') ?? findFirst(item, 'enclosure');
    const url = field('link');
    if (!url) return [];
    return {
      alias: aliasOf(url),
      url,
      title: field('title'),
      description: textOfMarkup(field('description')),
      image: attribute(picture, 'url'),
      // The field is an email address with the name in brackets. Only the name is for visitors.
      author: /\((.+)\)/.exec(field('author'))?.[1] ?? field('dc:creator'),
      published: field('pubdate'),
      tags: [...splitTags(field('g-custom:tags')), ...findAll(item, 'category').map(textOf)],
      text: textOfMarkup(field('content:encoded')),
    };
  });
}
