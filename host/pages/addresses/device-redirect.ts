import { readFile } from 'node:fs/promises';
import { cleanFolderOf, exportPageOf, isDevice } from '../../site/export-layout';
import type { SiteFile } from '../../site/files';
import type { OpenedSite } from '../../site/site';
import type { LocalUrl } from '../../site/urls';

const DEVICE_OF_BODY = /<body[^>]*\bdm(Desktop|Tablet|Mobile)Body\b/;

/**
 * Owners add scripts that send a narrow or a wide window to another device's copy of the page. All the copies
 * share one clean URL, which would load the same copy again without end. This is the query that asks for the other.
 */
export async function queryForOtherCopy(
  site: OpenedSite,
  from: string,
  url: LocalUrl,
  file: SiteFile,
): Promise<string> {
  const page = exportPageOf(site.layout, { path: from });
  const namesACopy = url.path.startsWith('Pages/') || url.path === file.path;
  if (!site.layout || !page || !namesACopy || url.suffix || file.path === from) return '';
  const target = exportPageOf(site.layout, file);
  const folder = target ? cleanFolderOf(site.layout, target) : file.path.replace(/(^|\/)index\.html?$/, '$1');
  if (cleanFolderOf(site.layout, page) !== folder) return '';
  const device =
    file.path.split('/').find(isDevice) ?? DEVICE_OF_BODY.exec(await readFile(file.location, 'latin1'))?.[1];
  return device ? `?dm_device=${device.toLowerCase()}` : '';
}
