import type { Device } from '../../../core/types';
import { cleanFolderOf, exportPageOf } from '../../site/export-layout';
import { extensionOf, staticNameOf } from '../../site/file-names';
import { isPage, type SiteFile, type SiteFiles } from '../../site/files';
import type { OpenedSite } from '../../site/site';

/** The first device's copy is the index. The others lie beside it, so that they share its relative URLs. */
export function fileNameFor(device: Device, devices: Device[]): string {
  return device === devices[0] ? 'index.html' : `index-${device}.html`;
}

/** Hosts that would redirect `/about` to `/about/` answer it at once if they hold `about.html`. */
export const twinOf = (address: string) => (/(^|\/|\.html?)$/.test(address) ? undefined : `${address}.html`);

/** Where a file goes. Static hosts offer a page with no extension as a download, so it becomes a folder's index. */
export async function outputPathOf(file: SiteFile): Promise<string> {
  const needsFolder = !extensionOf(file.path) && (await isPage(file));
  return staticNameOf(file.path) + (needsFolder ? '/index.html' : '');
}

/** Many hosts do not take `index.htm` for a folder's page. */
export async function needsHtmlTwin(files: SiteFiles, file: SiteFile): Promise<boolean> {
  return /(^|\/)index\.htm$/.test(file.path) && !(await files.find(`${file.path}l`));
}

/** What links to a file should name. */
export async function linkTargetOf({ layout, files }: OpenedSite, file: SiteFile): Promise<string> {
  const page = exportPageOf(layout, file);
  if (layout && page) return cleanFolderOf(layout, page);
  const target = (await needsHtmlTwin(files, file)) ? `${file.path}l` : await outputPathOf(file);
  return target.replace(/(^|\/)index\.html$/, '$1');
}
