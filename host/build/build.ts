import type { Settings } from '../../core/types';
import { browserSettings } from '../config/schema';
import { listingFiles } from '../listings/static-files';
import { BUILD_RECORD, type BuildRecord, readBuildRecord } from '../site/build-record';
import { openSite, type SiteOptions } from '../site/site';
import { readRuntimeFiles } from '../upgrade/runtime-files';
import { createUpgrader } from '../upgrade/upgrader';
import { openOutput } from './output';
import { keepEarlierChunks, writeRuntime } from './runtime';
import { createSiteWriter } from './site-writer';

export interface BuildOptions extends SiteOptions {
  /** A new or empty folder, or an earlier build, which is replaced. */
  out: string;
  /** An earlier build whose chunks stay available. Default: the one that `out` holds. */
  keepChunks?: string;
  onProgress?(pagesWritten: number): void;
}

export interface BuildSummary {
  /** HTML files written, each device's copy counted. */
  pages: number;
  sourceFiles: number;
  warnings: string[];
}

const HAS_FORM = /class="([^"]* )?dmform[ "]/;

/** Writes a copy of a site that works on any static host. On failure, `out` is left as it was. */
export async function build({ out, keepChunks, onProgress, ...options }: BuildOptions): Promise<BuildSummary> {
  const site = await openSite(options);
  const runtime = await readRuntimeFiles();
  const settings: Settings = site.earlierBuild?.settings ?? { ...browserSettings(site.config), staticHost: true };
  const record: BuildRecord = { settings, defaultLanguage: site.layout?.defaultLanguage || undefined };
  const summary: BuildSummary = { pages: 0, sourceFiles: 0, warnings: [] };
  let hasForms = false;

  const output = await openOutput(out, options.site);
  const writer = createSiteWriter({
    site,
    output,
    settings,
    upgrader: createUpgrader(site, runtime),
    onPage(html) {
      hasForms ||= HAS_FORM.test(html);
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
      summary.sourceFiles++;
    }
    for await (const { path, content } of listingFiles(site)) await output.write(path, content);
    if (!output.has('index.html')) summary.warnings.push('The site has no home page, so its root will not open.');
  } catch (error) {
    output.discard();
    throw error;
  }
  await output.publish();

  if (hasForms && !(settings.forms?.host ?? settings.forms?.service)) {
    summary.warnings.push(
      'The site has forms, and they cannot send from a static host until forms.host or forms.service is set in porchlight.config.json.',
    );
  }
  return summary;
}
