import { findConfigFile, loadConfig } from '../config/load';
import type { Config } from '../config/schema';
import { InputError } from '../errors';
import { type ExportLayout, readExportLayout } from './export-layout';
import { isPage, openFiles, type SiteFile, type SiteFiles } from './files';

export interface Site {
  files: SiteFiles;
  config: Config;
  /** The host's own folder. It may not exist yet. */
  dataFolder: string;
  /** Present when the site is an export. */
  layout: ExportLayout | undefined;
  /** Stands in for the home page of a site that has none. */
  firstPage: SiteFile;
}

export interface SiteOptions {
  /** The site's folder. It is never modified. */
  site: string;
  /** Default: `porchlight.config.json` in the site's folder, or else in the current one. */
  config?: string;
  /** The host's own folder, which is never served. Default `.porchlight-data`. */
  data?: string;
}

export const DEFAULT_DATA_FOLDER = '.porchlight-data';

export async function openSite({
  site: folder,
  config: givenConfig,
  data = DEFAULT_DATA_FOLDER,
}: SiteOptions): Promise<Site> {
  const configFile = givenConfig ?? findConfigFile(folder);
  const files = await openFiles(folder, configFile ? [data, configFile] : [data]);
  const config = await loadConfig(configFile);
  for await (const file of files.walk()) {
    if (!(await isPage(file))) continue;
    return {
      files,
      config,
      dataFolder: data,
      layout: await readExportLayout(files, config.defaultLanguage),
      firstPage: file,
    };
  }
  throw new InputError(`The folder ${folder} holds no HTML pages`);
}
