import path from 'node:path';
import type { Settings } from '../../../core/types';
import { browserSettings } from '../../config/schema';
import { InputError } from '../../errors';
import { listingFiles } from '../../features/listings/static-files';
import { readRuntimeFiles } from '../../pages/upgrade/runtime-files';
import { createUpgrader } from '../../pages/upgrade/upgrader';
import { BUILD_RECORD, type BuildRecord, readBuildRecord } from '../../site/build-record';
import { isAtOrBelow, isPage } from '../../site/files';
import { cacheFolderIn, openSite, type SiteOptions } from '../../site/site';
import { optimizeOutput, type SkippedOnPages } from './optimize';
import { openOutput } from './output';
import { rememberPages } from './remembered-pages';
import { keepEarlierChunks, writeRuntime } from './runtime';
import { createSiteWriter } from './site-writer';
import { type Observations, warningsFor } from './warnings';

export interface BuildOptions extends SiteOptions {
  /** A new or empty folder, or an earlier build, which is replaced. */
  out: string;
  /** An earlier build whose chunks stay available. Default: the one that `out` holds. */
  keepChunks?: string;
  /** Make the pages fast. Default: the config's `optimize`. */
  optimize?: boolean;
  /** Where the optimiser keeps its work between builds. Default: `optimized` in the data folder. */
  cache?: string;
  onProgress?(pagesWritten: number): void;
  onOptimized?(pagesOptimized: number, pages: number): void;
}

export interface BuildSummary {
  /** HTML files written, each device's copy counted. */
  pages: number;
  sourceFiles: number;
  warnings: string[];
  /** With `optimize`: what was left as it was, and why. */
  skipped?: SkippedOnPages[];
}

const HAS_FORM = /class="([^"]* )?dmform[ "]/;

/** Writes a copy of a site that works on any static host. On failure, `out` is left as it was. */
export async function build({
  out,
  keepChunks,
  optimize,
  cache,
  onProgress,
  onOptimized,
  ...options
}: BuildOptions): Promise<BuildSummary> {
  const site = await openSite(options);
  if (cache && [options.site, out].some((folder) => isAtOrBelow(path.resolve(cache), path.resolve(folder))))
    throw new InputError(`--cache ${cache} would be published; choose a folder outside the site and --out`);
  const runtime = await readRuntimeFiles();
  const settings: Settings = site.earlierBuild?.settings ?? { ...browserSettings(site.config), staticHost: true };
  const record: BuildRecord = { settings, defaultLanguage: site.layout?.defaultLanguage || undefined };
  const summary: Omit<BuildSummary, 'warnings'> = { pages: 0, sourceFiles: 0 };
  const pages: string[] = [];
  const seen: Observations = { hasForms: false, hasHomePage: false, replaced: [], emptyPages: [], withheld: [] };
  const isRebuild = !!(await readBuildRecord(site.files.root));
  const isOptimized = !!(optimize ?? site.config.optimize);
  const cacheFolder = cache ?? cacheFolderIn(site.dataFolder);
  const remember = isOptimized ? await rememberPages(site, cacheFolder) : undefined;

  const output = await openOutput(out, options.site);
  const writer = createSiteWriter({
    site,
    output,
    settings,
    isOptimized,
    remember,
    upgrader: createUpgrader(site, runtime),
    onReplaced: (sitePath) => void (isRebuild || seen.replaced.push(sitePath)),
    onPage(html, sitePath) {
      pages.push(sitePath);
      seen.hasForms ||= HAS_FORM.test(html);
      summary.pages++;
      onProgress?.(summary.pages);
    },
  });

  try {
    await output.write(BUILD_RECORD, JSON.stringify(record));
    await writeRuntime(runtime, output);
    const earlierBuild = keepChunks ?? ((await readBuildRecord(out)) && out);
    if (earlierBuild) await keepEarlierChunks(earlierBuild, output);
    // Clean URLs go first, since they take the place of any page that the owner put there to redirect by device.
    for await (const file of site.files.walk()) await writer.writeCleanUrl(file);
    for await (const file of site.files.walk((sitePath) => seen.withheld.push(sitePath))) {
      await writer.writeInPlace(file);
      if (!file.size && (await isPage(file))) seen.emptyPages.push(file.path);
      summary.sourceFiles++;
    }
    for await (const file of listingFiles(site)) await output.write(file.path, file.content);
    seen.hasHomePage = output.has('index.html');
    if (isOptimized) {
      summary.skipped = await optimizeOutput({
        output,
        pages,
        cache: cacheFolder,
        onProgress: (done) => onOptimized?.(done, pages.length),
      });
    }
  } catch (error) {
    output.discard();
    throw error;
  }
  await output.publish();
  return { ...summary, warnings: warningsFor(site, settings, seen) };
}
