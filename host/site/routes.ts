import type { Device } from '../../core/types';
import { type ExportLayout, isDevice } from './export-layout';
import type { SiteFile } from './files';
import type { OpenedSite } from './site';

export type Route = { file: SiteFile; variesByDevice?: boolean } | { redirect: string[] };

/** An export's page at its clean URL: `/`, `/{alias}/` or `/{language}/{alias}/`. */
async function routeByAlias(layout: ExportLayout, segments: string[], isFolder: boolean, device: Device) {
  const prefix = layout.languages.includes(segments[0] ?? '') ? segments.slice(0, 1) : [];
  const alias = segments.slice(prefix.length).join('/');
  const language = prefix[0] ?? layout.defaultLanguage;
  const file = await layout.findPage(language, alias || layout.homeAliasOf(language), device);
  if (!file) return undefined;
  // Exported links are relative (`./#team`, `../about/`), so they only work from a folder at the right depth.
  if (prefix.length && !alias) return { redirect: [...prefix, layout.homeAliasOf(language)] };
  return isFolder ? { file, variesByDevice: true } : { redirect: segments };
}

/** Exports link across languages as `…/{default language}/{device}/{language}/{alias}/`, a folder that they lack. */
async function routeCrossLanguageLink(layout: ExportLayout, segments: string[], device: Device) {
  const [language = '', folder, ...rest] = segments.slice(segments[0] === 'Pages' ? 1 : 0);
  if (!layout.languages.includes(language) || !isDevice(folder)) return undefined;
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

/** What a decoded URL path stands for. A redirect names the segments of a folder. */
export async function findRoute(site: OpenedSite, pathname: string, device: Device): Promise<Route | undefined> {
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
    (await routeCrossLanguageLink(layout, folder, device)) ??
    (await routeCrossDeviceLink(site, layout, folder))
  );
}
