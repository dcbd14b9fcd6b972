import { followRoute } from '../../site/routes';
import type { OpenedSite } from '../../site/site';

export const OTHER_PAGES = '(other pages)';

const LONGEST_PATH = 200;
/** A platform's pages, or a static copy's under a folder, are not among this site's files. So some are taken on trust. */
const NAMES_ON_TRUST = 500;
/** The site answers to endless spellings of its own addresses. */
const MOST_NAMES = 10_000;

/** Returns the function that gives a path its name for that day: itself, or `OTHER_PAGES` once there are too many. */
export function createPageNamer(site: OpenedSite): (path: string, day: string) => Promise<string> {
  const names = new Set<string>();
  let today: string | undefined;

  return async (path, day) => {
    if (day !== today) names.clear();
    today = day;
    if (names.has(path)) return path;
    if (path.length > LONGEST_PATH || names.size >= MOST_NAMES) return OTHER_PAGES;
    if (names.size >= NAMES_ON_TRUST && !(await followRoute(site, path, 'desktop'))) return OTHER_PAGES;
    names.add(path);
    return path;
  };
}
