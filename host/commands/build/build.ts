import path from 'node:path';
import type { Settings } from '../../../core/types';
import { browserSettings } from '../../config/schema';
import { InputError } from '../../errors';
import { listingFiles } from '../../features/listings/static-files';
import { createAddressReader } from '../../pages/addresses/address-book';
import { SEARCH_FILES } from '../../pages/addresses/search-files';
import { readRuntimeFiles } from '../../pages/upgrade/runtime-files';
import { createUpgrader } from '../../pages/upgrade/upgrader';
import { BUILD_RECORD, type BuildRecord, readBuildRecord } from '../../site/build-record';
import { isAtOrBelow, isPage } from '../../site/files';
import { explainMissingHome } from '../../site/misplacement';
import { readRedirects } from '../../site/redirects/redirects';
import { cacheFolderIn, type OpenedSite, type SiteOptions, withSite } from '../../site/site';
import { openOutput } from '../output';
import { writeFeeds } from './feeds';
import { checkHostLimits } from './host-limits';
import { optimizeOutput, type SkippedOnPages } from './optimize';
import { createPlacements } from './placement';
import { publicUrlOfCopy } from './public-site';
import { createRedirectWriter, wildcardScript } from './redirects';
import { rememberPages } from './remembered-pages';
import { keepEarlierChunks, writeRuntime } from './runtime';
import { createSiteWriter } from './site-writer';
import { openVerification, type Verification, type Verified } from './verify';
import { type Observations, warningsFor } from './warnings';

export interface BuildOptions extends SiteOptions {
  /** A new or empty folder, or an earlier build, which is replaced. */
  out: string;
  /** Where the copy will lie. Default: the config's `publicUrl`. */
  publicUrl?: string;
  /** An earlier build whose chunks stay available. Default: the one that `out` holds. */
  keepChunks?: string;
  /** Make the pages fast. Default: the config's `optimize`. */
  optimize?: boolean;
  /** Where the optimiser keeps its work between builds. Default: `optimized` in the data folder. */
  cache?: string;
  /** Compare each page before and after in a browser, and build one that differs again. It implies `optimize`. */
  verify?: boolean;
  /** With `verify`: where the report goes. Default: `verify.html` in the data folder. */
  report?: string;
  /** With `verify`: the path of Chrome or Chromium. Default: `CHROMIUM`, or else whichever is installed. */
  browser?: string;
  onVerified?(pagesVerified: number, pages: number): void;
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
  /** With `verify`: what became of each page. */
  verified?: Verified;
}

const HAS_FORM = /class="([^"]* )?dmform[ "]/;

function refusePublished(flag: string, place: string | undefined, folders: string[]) {
  if (place && folders.some((folder) => isAtOrBelow(path.resolve(place), path.resolve(folder))))
    throw new InputError(`${flag} ${place} would be published; choose a place outside the site and --out`);
}

/** Writes a copy of a site that works on any static host. On failure, `out` is left as it was. */
export const build = (options: BuildOptions) => withSite(options, (site) => buildSite(site, options));

async function buildSite(
  site: OpenedSite,
  {
    out,
    publicUrl: givenUrl,
    keepChunks,
    optimize,
    cache,
    verify,
    report,
    browser,
    onProgress,
    onOptimized,
    onVerified,
    ...options
  }: BuildOptions,
): Promise<BuildSummary> {
  refusePublished('--cache', cache, [options.site, out]);
  refusePublished('--report', report, [options.site, out]);
  if (verify && optimize === false)
    throw new InputError('--verify checks the optimiser, so it cannot go with --no-optimize');
  if (!verify && (report || browser)) throw new InputError(`--${report ? 'report' : 'browser'} goes with --verify`);
  const publicUrl = publicUrlOfCopy(site, givenUrl);
  const live = publicUrl ? { publicUrl, book: await createAddressReader(site, publicUrl)() } : undefined;
  const redirects = await readRedirects(site);
  const placements = createPlacements(site, live);
  const runtime = await readRuntimeFiles();
  const settings: Settings = site.earlierBuild?.settings ?? { ...browserSettings(site.config), staticHost: true };
  const record: BuildRecord = { settings, defaultLanguage: site.layout?.defaultLanguage || undefined, publicUrl };
  const summary: Omit<BuildSummary, 'warnings'> = { pages: 0, sourceFiles: 0 };
  const pages: string[] = [];
  const seen: Observations = {
    hasForms: false,
    hasHomePage: false,
    replaced: [],
    emptyPages: [],
    withheld: [],
    pastLimits: [],
    publicUrl,
    redirects,
  };
  const isRebuild = !!(await readBuildRecord(site.files.root));
  const isOptimized = !!(verify || (optimize ?? site.config.optimize));
  const cacheFolder = cache ?? cacheFolderIn(site.dataFolder);
  const remember = isOptimized ? await rememberPages(site, cacheFolder, live) : undefined;

  const output = await openOutput(out, options.site, { marker: BUILD_RECORD, name: 'build' });
  let verification: Verification | undefined;
  // An earlier build holds its redirects already, in the form that hosts need.
  const forwarder = site.earlierBuild ? undefined : createRedirectWriter({ site, output, redirects, placements, live });
  const writer = createSiteWriter({
    site,
    live,
    placements,
    errorScript: wildcardScript(redirects, live),
    output,
    settings,
    isOptimized,
    remember,
    upgrader: createUpgrader(site, runtime),
    onReplaced: (sitePath) => void (isRebuild || forwarder?.hasTaken(sitePath) || seen.replaced.push(sitePath)),
    async onPage(html, page) {
      pages.push(page.path);
      await verification?.keepPlain(page, html);
      seen.hasForms ||= HAS_FORM.test(html);
      summary.pages++;
      onProgress?.(summary.pages);
    },
  });

  try {
    await output.write(BUILD_RECORD, JSON.stringify(record));
    if (verify) {
      verification = await openVerification({
        site,
        name: path.basename(path.resolve(options.site)),
        output,
        cache: cacheFolder,
        report: report ?? path.join(site.dataFolder, 'verify.html'),
        browser,
        onProgress: onVerified,
      });
    }
    await writeRuntime(runtime, output);
    const earlierBuild = keepChunks ?? ((await readBuildRecord(out)) && out);
    if (earlierBuild) await keepEarlierChunks(earlierBuild, output);
    await forwarder?.writeRules();
    // Clean URLs go first, since they take the place of any page that the owner put there to redirect by device.
    for await (const file of site.files.walk()) await writer.writeCleanUrl(file);
    for await (const file of site.files.walk((sitePath) => seen.withheld.push(sitePath))) {
      await writer.writeInPlace(file);
      if (!file.size && (await isPage(file))) seen.emptyPages.push(file.path);
      summary.sourceFiles++;
    }
    await writer.writeAddresses();
    await writer.writeErrorPages();
    await writeFeeds(site, output);
    await forwarder?.finish();
    for (const [name, write] of Object.entries(SEARCH_FILES))
      if (live) await output.write(name, write(live, redirects));
    for await (const file of listingFiles(site)) await output.write(file.path, file.content);
    seen.hasHomePage = output.has('index.html');
    if (!seen.hasHomePage) seen.misplacement = (await explainMissingHome(site.files))?.advice;
    if (isOptimized) {
      summary.skipped = await optimizeOutput({
        output,
        pages,
        cache: cacheFolder,
        onProgress: (done) => onOptimized?.(done, pages.length),
        revise: verification?.run,
      });
      if (verification) summary.verified = await verification.writeReport(summary.skipped);
    }
    seen.pastLimits = await checkHostLimits(output.locate(''));
  } catch (error) {
    output.discard();
    throw error;
  } finally {
    await verification?.close();
  }
  await output.publish();
  return { ...summary, warnings: warningsFor(site, out, settings, seen) };
}
