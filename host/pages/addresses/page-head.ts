import { parseFragment } from 'parse5';
import { attribute, findFirst } from '../html/query';

/** What a page says of its own place in the site. */
export interface PageHead {
  /** As written: the canonical link, or else `og:url`. */
  canonical?: string;
  isBuilders: boolean;
  /** It asks search engines to leave it out, or sends its visitors on. */
  isUnlisted: boolean;
  /** The names of the pages that it shows as popups. */
  popups: string[];
}

export const CANONICAL_LINK = 'link[rel~=canonical i]';

// Parsing just these tags takes a hundredth of the time that a whole page does.
const TAGS = /<!--.*?(?:-->|$)|<(?:link|meta)\b[^<>]*>/gis;
const OF_INTEREST = /^<[lm].*(canonical|og:url|robots|refresh)/is;
const BUILDERS_PAGE = /\sid=["']?dmRoot\b|\sclass=["'][^"'<>]{0,500}\bdmRoot\b/;
const POPUPS = /\bwindow\.popups\s*=\s*\[[^\]]*/;

export const popupsIn = (code: string) =>
  [...(POPUPS.exec(code)?.[0] ?? '').matchAll(/\bname["']?\s*:\s*["']([^"']+)/g)].map(([, name]) => `${name}`);

export function readPageHead(html: string): PageHead {
  const tags = parseFragment((html.match(TAGS) ?? []).filter((tag) => OF_INTEREST.test(tag)).join(''));
  const canonical =
    attribute(findFirst(tags, CANONICAL_LINK), 'href') ||
    attribute(findFirst(tags, 'meta[property="og:url"][content^=http]'), 'content');
  // A copy, because a slice of a page's text would keep the whole page in memory.
  return structuredClone({
    canonical: canonical?.trim(),
    isBuilders: BUILDERS_PAGE.test(html),
    isUnlisted: !!findFirst(
      tags,
      'meta[name=robots i][content*=noindex i], meta[http-equiv=refresh i][content*=url i]',
    ),
    popups: popupsIn(html),
  });
}
