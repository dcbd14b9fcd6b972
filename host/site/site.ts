import { stat } from 'node:fs/promises';
import path from 'node:path';
import { DEFAULT_DATA_FOLDER } from '../config/data-folder';
import { findConfigFile, readConfig } from '../config/read';
import type { Config } from '../config/schema';
import { InputError } from '../errors';
import { removeTemporaryFolder } from '../temporary-folders';
import { type BuildRecord, readBuildRecord } from './build-record';
import { type ExportLayout, readExportLayout } from './export-layout';
import { isPage, openFiles, type SiteFile, type SiteFiles } from './files';
import { explainMissingHome } from './misplacement';
import { unzipSite } from './zip';

/** A site's folder or zip, opened for reading, with its config. */
export interface OpenedSite {
  files: SiteFiles;
  config: Config;
  /** The host's own folder. It may not exist yet. */
  dataFolder: string;
  /** Present when the site is an export. */
  layout: ExportLayout | undefined;
  /** Present when the site is itself a build, and no config file speaks for it. */
  earlierBuild: BuildRecord | undefined;
  /** Stands in for the home page of a site that has none. */
  firstPage: SiteFile;
  /**
   * Parsing a page takes up to seconds, in which a server could answer nothing. So whatever parses one is a task, and
   * this runs it: in place, or under `serve` in a worker. Rejects with an `InputError` if the file is at fault.
   */
  offload<Input extends TaskInput, Result>(task: PageTask<Input, Result>, input: Input): Promise<Result>;
}

export interface TaskInput {
  file: SiteFile;
  /** What is parsed, where that is not the file's own content. */
  text?: string;
}

/** Its input and its result are plain data, since it may run in another process. */
export type PageTask<Input extends TaskInput, Result> = (site: OpenedSite, input: Input) => Result | Promise<Result>;

/** An opened site as plain data, for another process. */
export interface PortableSite extends Omit<OpenedSite, 'files' | 'layout' | 'offload'> {
  opening: SiteFiles['opening'];
  defaultLanguage: string | undefined;
}

export interface SiteOptions {
  /** The site's folder or zip. It is never modified. */
  site: string;
  /** Default: `porchlight.config.json` in the site's folder, or else in the current one. */
  config?: string;
  /** The host's own folder, which is never served. Default `.porchlight-data`. */
  data?: string;
}

export const cacheFolderIn = (dataFolder: string) => path.join(dataFolder, 'optimized');

function workingInPlace(parts: Omit<OpenedSite, 'offload'>): OpenedSite {
  const site: OpenedSite = { ...parts, offload: async (task, input) => task(site, input) };
  return site;
}

export const portableSiteOf = ({ files, layout, offload: _, ...data }: OpenedSite): PortableSite => ({
  ...data,
  opening: files.opening,
  defaultLanguage: layout?.defaultLanguage,
});

export async function reopenSite({ opening, defaultLanguage, ...data }: PortableSite): Promise<OpenedSite> {
  const files = await openFiles(...opening);
  return workingInPlace({ ...data, files, layout: await readExportLayout(files, defaultLanguage) });
}

export async function findFirstPage(files: SiteFiles): Promise<SiteFile | undefined> {
  for await (const file of files.walk()) if (await isPage(file)) return file;
  return undefined;
}

/** Removes what a zip was unpacked to. */
export const closeSite = ({ files }: OpenedSite) => removeTemporaryFolder(files.root);

/** Opens a site for as long as `work` takes. */
export async function withSite<Result>(options: SiteOptions, work: (site: OpenedSite) => Promise<Result>) {
  const site = await openSite(options);
  return work(site).finally(() => closeSite(site));
}

interface Neighbours {
  withheld: string[];
}

/** A site that is served `among` others takes no config from the current folder, and withholds their files. */
export async function openSite(options: SiteOptions, among?: Neighbours): Promise<OpenedSite> {
  const { site } = options;
  if (!site) throw new InputError('Name the site: a folder or a zip');
  if (!(await stat(site).catch(() => undefined))?.isFile()) return openFolder(site, options, among);
  const unzipped = await unzipSite(site);
  return openFolder(unzipped, options, among).catch((error) => {
    removeTemporaryFolder(unzipped);
    throw error;
  });
}

async function openFolder(
  folder: string,
  { site, config: givenConfig, data = DEFAULT_DATA_FOLDER }: SiteOptions,
  among?: Neighbours,
) {
  const configFile = givenConfig ?? findConfigFile(folder, among && []);
  const config = await readConfig(configFile);
  const files = await openFiles(folder, [data, ...(among?.withheld ?? [])], configFile, config.exclude);
  const record = await readBuildRecord(folder);
  const firstPage = await findFirstPage(files);
  if (firstPage) {
    const layout = await readExportLayout(files, config.defaultLanguage ?? record?.defaultLanguage);
    const earlierBuild = configFile ? undefined : record;
    return workingInPlace({ files, config, dataFolder: data, layout, earlierBuild, firstPage });
  }
  const advice = (await explainMissingHome(files))?.advice;
  throw new InputError(`${site} holds no HTML pages${advice ? `. ${advice}` : ''}`);
}
