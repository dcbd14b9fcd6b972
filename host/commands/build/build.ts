import type { Settings } from '../../../core/types';
import { browserSettings } from '../../config/schema';
import { listingFiles } from '../../features/listings/static-files';
import { readRuntimeFiles } from '../../pages/upgrade/runtime-files';
import { createUpgrader } from '../../pages/upgrade/upgrader';
import { BUILD_RECORD, type BuildRecord, readBuildRecord } from '../../site/build-record';
import { isPage } from '../../site/files';
import { cacheFolderOf, openSite, type SiteOptions } from '../../site/site';
import { optimizeOutput, type SkippedOnPages } from './optimize';
import { openOutput } from './output';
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
  const runtime = await readRuntimeFiles();
  const settings: Settings = site.earlierBuild?.settings ?? { ...browserSettings(site.config), staticHost: true };
  const record: BuildRecord = { settings, defaultLanguage: site.layout?.defaultLanguage || undefined };
  const summary: Omit<BuildSummary, 'warnings'> = { pages: 0, sourceFiles: 0 };
  const pages: string[] = [];
  const seen: Observations = { hasForms: false, hasHomePage: false, replaced: [], emptyPages: [] };
  const isRebuild = !!(await readBuildRecord(site.files.root));

  const output = await openOutput(out, options.site);
  const writer = createSiteWriter({
    site,
    output,
    settings,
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
    for await (const file of site.files.walk()) {
      await writer.writeInPlace(file);
      if (!file.size && (await isPage(file))) seen.emptyPages.push(file.path);
      summary.sourceFiles++;
    }
    for await (const { path, content } of listingFiles(site)) await output.write(path, content);
    seen.hasHomePage = output.has('index.html');
    if (optimize ?? site.config.optimize) {
      summary.skipped = await optimizeOutput({
        output,
        pages,
        cache: cache ?? cacheFolderOf(site),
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
