import { createHash } from 'node:crypto';
import { parse } from 'parse5';
import { aliasOf } from '../../../adapters/platform/blog';
import type { NavItem } from '../../../adapters/platform/site-data';
import {
  attribute,
  type Element,
  findFirst,
  findOutermost,
  matcherFor,
  textOf,
  textOfMarkup,
} from '../../pages/html/query';
import { readText } from '../../site/files';
import { addressOfPage, findPage, listPages, resolveLink } from '../../site/pages';
import type { OpenedSite, TaskInput } from '../../site/site';

const MENUS = '.unifiednav, .dmLinksMenu, .dmNav, .dmNavigation';
const isShown = matcherFor(':not(.dmHideFromNav)');

function navItem(title: string, alias: string, path: string, visible: boolean, subNav: NavItem[] = []): NavItem {
  const uuid = createHash('sha1').update(path).digest('hex').slice(0, 32);
  return { title, alias, uuid, path, visible, inNavigation: visible, subNav };
}

function readMenu(menu: Element, homeAddress: string): NavItem[] {
  return findOutermost(menu, 'li').flatMap((item) => {
    const link = findFirst(item, 'a');
    const href = attribute(link, 'href');
    // Older menus start with a template for further items.
    if (!href || href.includes('${')) return [];
    const path = href === '#' ? href : (resolveLink(href, homeAddress) ?? href);
    const implied = path === '#' ? 'DEAD_LINK' : /#.+/.exec(path)?.[0] || aliasOf(path) || 'home';
    const alias = attribute(link, 'data-target-page-alias') || implied;
    return navItem(textOf(link), alias, path, isShown(item), readMenu(item, homeAddress));
  });
}

const flatten = (items: NavItem[]): NavItem[] => items.flatMap((item) => [item, ...flatten(item.subNav)]);

export async function readFullestMenu(site: OpenedSite, { file }: TaskInput): Promise<NavItem[]> {
  return findOutermost(parse(await readText(file)), MENUS)
    .map((element) => readMenu(element, addressOfPage(site, file)))
    .reduce((fullest, next) => (flatten(next).length > flatten(fullest).length ? next : fullest), []);
}

/** The home page's fullest menu, then the builder's pages that it leaves out. `language` is one of the site's. */
export async function readNavItems(site: OpenedSite, language = site.layout?.defaultLanguage): Promise<NavItem[]> {
  const home = (await findPage(site, `/${language ?? ''}`)) ?? site.firstPage;
  const menu = await site.offload(readFullestMenu, { file: home });

  const known = new Set(flatten(menu).flatMap(({ alias, path }) => [alias, aliasOf(path)]));
  const hidden: NavItem[] = [];
  for (const file of await listPages(site)) {
    if (site.layout && !file.path.startsWith(`Pages/${language ? `${language}/` : ''}`)) continue;
    const source = await readText(file);
    const alias = /<body[^>]*\sdata-page-alias="([^"]+)"/.exec(source)?.[1];
    const path = addressOfPage(site, file);
    if (!alias || known.has(alias) || known.has(aliasOf(path)) || source.includes('article:published_time')) continue;
    known.add(alias);
    const title = textOfMarkup(/<title[^>]*>([^<]*)/.exec(source)?.[1] ?? '');
    hidden.push(navItem(title || alias, alias, path, false));
  }
  return [...menu, ...hidden];
}
