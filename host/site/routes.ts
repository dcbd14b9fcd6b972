import path from 'node:path';
import type { Device } from '../../core/types';
import { type ExportLayout, isDevice, standInFor } from './export-layout';
import { savedNamesOf } from './file-names';
import type { SiteFile } from './files';
import type { OpenedSite } from './site';

export type FileRoute = { file: SiteFile; variesByDevice?: boolean };
export type Route = FileRoute | { redirect: string[] };

/** An export holds its blog's feed under another name than the two at which readers subscribed to it. */
export const FEED_FILE = 'blog.rss';
export const FEED_ADDRESSES = ['feed/rss2', 'feed/atom'];
/** Exported home pages give this as their own address, so search engines know it. */
const EDITORS_ADDRESS = /^\/site\/[\w-]+(\/.+)$/;

function splitLanguage(layout: ExportLayout, segments: string[]) {
  const prefix = layout.languages.includes(segments[0] ?? '') ? segments.slice(0, 1) : [];
  return { prefix, language: prefix[0] ?? layout.defaultLanguage, rest: segments.slice(prefix.length).join('/') };
}

/** An export's page at its clean URL: `/`, `/{alias}/` or `/{language}/{alias}/`. */
async function routeByAlias(layout: ExportLayout, segments: string[], isFolder: boolean, device: Device) {
  const { prefix, language, rest: alias } = splitLanguage(layout, segments);
  const file = await layout.findPage(language, alias || layout.homeAliasOf(language), device);
  if (!file) return undefined;
  // Exported links are relative (`./#team`, `../about/`), so they only work from a folder at the right depth.
  if (prefix.length && !alias) return { redirect: [...prefix, layout.homeAliasOf(language)] };
  return isFolder ? { file, variesByDevice: true } : { redirect: segments };
}

/** A clean URL stands for its page's folder, so `./post.html` on `/blog/` is the file that lies beside that page. */
async function routeBesidePage(layout: ExportLayout, segments: string[], device: Device) {
  const { language, rest } = splitLanguage(layout, segments);
  for (const name of [rest, `${rest}.html`, `${layout.homeAliasOf(language)}/${rest}`]) {
    const file = await layout.findFile(language, name, device);
    if (file) return { file, variesByDevice: true };
  }
  return undefined;
}

/**
 * Exports link across languages as `…/{default language}/{device}/{language}/{alias}/`, a folder that they lack. From a
 * clean URL, the same link has no device.
 */
async function routeCrossLanguageLink(layout: ExportLayout, segments: string[], device: Device) {
  const [language = '', ...below] = segments.slice(segments[0] === 'Pages' ? 1 : 0);
  const [folder = ''] = below;
  if (!layout.languages.includes(language)) return undefined;
  if (!isDevice(folder) && !layout.languages.includes(folder)) return undefined;
  const rest = isDevice(folder) ? below.slice(1) : below;
  const target =
    language === layout.defaultLanguage || layout.languages.includes(rest[0] ?? '') ? rest : [language, ...rest];
  const route = await routeByAlias(layout, target, true, device);
  return route && ('redirect' in route ? route : { redirect: target });
}

/** Owners' scripts send a visitor to `../../mobile/{alias}/`, which from a clean URL is `/mobile/{alias}/`. */
async function routeCrossDeviceLink({ files }: OpenedSite, layout: ExportLayout, segments: string[]) {
  const folder = ['Pages', layout.defaultLanguage, ...segments].filter(Boolean);
  const exists = isDevice(segments[0]) && (await files.find([...folder, 'index.html'].join('/')));
  return exists ? { redirect: folder } : undefined;
}

/** A page may link to a device's copy that the owner has deleted. Another stands in, as it does at a clean URL. */
async function routeMissingCopy(layout: ExportLayout, segments: string[]) {
  const [device, ...rest] = segments.slice(segments[0] === 'Pages' ? 1 : 0);
  if (!isDevice(device) || !rest.length) return undefined;
  if (await layout.findPage(layout.defaultLanguage, rest.join('/'), device)) return { redirect: rest };
  const file = await layout.findFile(layout.defaultLanguage, rest.join('/'), device);
  return file && { file };
}

async function routeBySavedQuery({ files }: OpenedSite, pathname: string, search: string) {
  const sitePath = pathname.replace(/\/$/, '/index.html').slice(1);
  for (const name of savedNamesOf(sitePath, search.slice(1))) {
    const file = await files.find(name);
    if (file) return { file };
  }
  return undefined;
}

async function routeByFile({ files }: OpenedSite, segments: string[], isFolder: boolean) {
  const name = segments.join('/');
  for (const extension of ['.html', '.htm']) {
    const sibling = !isFolder && (await files.find(name + extension));
    if (sibling) return { file: sibling };
    const index = await files.find([...segments, `index${extension}`].join('/'));
    if (index) return isFolder ? { file: index } : { redirect: segments };
  }
  return undefined;
}

async function routeAsWritten(
  site: OpenedSite,
  pathname: string,
  device: Device,
  search = '',
): Promise<Route | undefined> {
  const saved = search && (await routeBySavedQuery(site, pathname, search));
  if (saved) return saved;
  const segments = pathname.split('/').filter(Boolean);
  const isFolder = pathname.endsWith('/');
  const { layout } = site;
  const file = !isFolder && (await site.files.find(segments.join('/')));
  if (file) return { file };
  if (!layout) return routeByFile(site, segments, isFolder);

  const namesIndex = !isFolder && segments.at(-1) === 'index.html';
  const folder = namesIndex ? segments.slice(0, -1) : segments;
  // An export's own pages come before any `index.html` that its owner added to redirect by device.
  return (
    (await routeByAlias(layout, folder, isFolder || namesIndex, device)) ??
    (await routeByFile(site, segments, isFolder)) ??
    (isFolder ? undefined : await routeBesidePage(layout, segments, device)) ??
    (await routeCrossLanguageLink(layout, folder, device)) ??
    (await routeCrossDeviceLink(site, layout, folder)) ??
    (await routeMissingCopy(layout, folder))
  );
}

/** A copy that was published in a folder of its own name, as on GitHub Pages, has that name at the start of its links. */
function withoutOwnFolder({ files }: OpenedSite, pathname: string): string {
  const prefix = `/${path.basename(files.root)}/`;
  return pathname.startsWith(prefix) ? pathname.slice(prefix.length - 1) : pathname;
}

/** On Windows and macOS, a link to `Scripts/` finds `scripts/`, so its owner never sees the difference. */
async function routeRespelt(site: OpenedSite, pathname: string, device: Device, search: string) {
  const { files, layout } = site;
  const written = withoutOwnFolder(site, pathname).slice(1);
  const spellings = [await files.spell(written)];
  if (layout) {
    const { prefix, language, rest } = splitLanguage(layout, written.split('/'));
    const folder = ['Pages', language, standInFor('desktop', layout.devices), ''].join('/').replace('//', '/');
    spellings.push([...prefix, (await files.spell(folder + rest)).slice(folder.length)].join('/'));
  }
  for (const spelling of spellings) {
    const route = `/${spelling}` !== pathname && (await routeAsWritten(site, `/${spelling}`, device, search));
    if (route) return route;
  }
  return undefined;
}

/** What answered on the builder's platform, and has no file of that name. */
async function routeBuildersAddress(site: OpenedSite, pathname: string, device: Device): Promise<Route | undefined> {
  const feed = FEED_ADDRESSES.includes(pathname.replace(/^\/+|\/$/g, '')) && (await site.files.find(FEED_FILE));
  if (feed) return { file: feed };
  const below = EDITORS_ADDRESS.exec(pathname)?.[1];
  if (!below) return undefined;
  const route = (await routeAsWritten(site, below, device)) ?? (below === '/home' && { redirect: [] });
  if (!route || 'redirect' in route) return route || undefined;
  return below.endsWith('/') ? { redirect: below.split('/').filter(Boolean) } : undefined;
}

/** What a decoded URL path stands for, to `serve`, `build` and `check` alike. A redirect names a folder's segments. */
export async function findRoute(
  site: OpenedSite,
  pathname: string,
  device: Device,
  search = '',
): Promise<Route | undefined> {
  return (
    (await routeAsWritten(site, pathname, device, search)) ??
    (await routeRespelt(site, pathname, device, search)) ??
    routeBuildersAddress(site, pathname, device)
  );
}

/** The file at which a decoded URL path ends up. */
export async function followRoute(
  site: OpenedSite,
  pathname: string,
  device: Device,
  search = '',
): Promise<FileRoute | undefined> {
  const route = await findRoute(site, pathname, device, search);
  if (!route || 'file' in route) return route;
  const next = ['', ...route.redirect, ''].join('/');
  return next === pathname ? undefined : followRoute(site, next, device);
}
