import type { Device } from '../../../core/types';
import { type ExportLayout, isDevice } from '../../site/export-layout';
import { extensionOf, staticNameOf } from '../../site/file-names';
import { isPage, type SiteFile, type SiteFiles } from '../../site/files';
import type { OpenedSite } from '../../site/site';

export interface ExportPage {
  language: string;
  alias: string;
}

/** The page of which this file is one device's copy. */
export function exportPageOf(layout: ExportLayout | undefined, file: Pick<SiteFile, 'path'>): ExportPage | undefined {
  const [top, ...folders] = file.path.split('/');
  if (!layout || top !== 'Pages' || folders.pop() !== 'index.html') return undefined;
  const language = layout.languages.includes(folders[0] ?? '') ? (folders.shift() as string) : '';
  return isDevice(folders.shift()) && folders.length ? { language, alias: folders.join('/') } : undefined;
}

/** The folder that gives an export's page its clean URL, with a trailing slash unless it is the root. */
export function cleanFolderOf(layout: ExportLayout, { language, alias }: ExportPage): string {
  const prefix = language === layout.defaultLanguage ? '' : `${language}/`;
  return prefix + (alias === layout.homeAliasOf(language) ? '' : `${alias}/`);
}

/** The first device's copy is the index. The others lie beside it, so that they share its relative URLs. */
export function fileNameFor(device: Device, devices: Device[]): string {
  return device === devices[0] ? 'index.html' : `index-${device}.html`;
}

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
