// Joins `--verify` to a build: which pages to open on which devices, and where the report goes.
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Device } from '../../../core/types';
import { InputError } from '../../errors';
import { hashOf, openCache } from '../../pages/optimize/cache';
import type { Step } from '../../pages/optimize/result';
import { standInFor } from '../../site/export-layout';
import type { OpenedSite } from '../../site/site';
import type { Output } from '../output';
import { renderVerifyReport } from '../verify/html-report';
import type { PageEvidence, VerifiedPage } from '../verify/result';
import { openVerifier } from '../verify/verifier';
import type { PageToVerify } from '../verify/verify-page';
import type { Optimize, SkippedOnPages } from './optimize';
import type { WrittenPage } from './site-writer';

export interface Verified {
  /** The path of the HTML report. */
  report: string;
  pages: VerifiedPage[];
}

export interface Verification {
  /** Call it with each page before that is optimised. */
  keepPlain(page: WrittenPage, html: string): Promise<void>;
  /** Compares the pages, and builds those that differ again. */
  run(optimize: Optimize): Promise<void>;
  writeReport(skipped: SkippedOnPages[]): Promise<Verified>;
  close(): Promise<void>;
}

interface Job {
  site: OpenedSite;
  /** What the report calls the site. */
  name: string;
  output: Output;
  cache: string;
  report: string;
  browser?: string;
  onProgress?(pagesVerified: number, pages: number): void;
}

const DEVICES: Device[] = ['mobile', 'desktop', 'tablet'];
const MADE_FOR = /<body[^>]*\bdm(Tablet|Mobile)Body\b/;

/** An export's copy is sent to its own device, and to any that has none. Elsewhere a desktop's page may go to any. */
function devicesFor({ device }: WrittenPage, html: string, { layout }: OpenedSite): Device[] {
  if (device && layout) return DEVICES.filter((each) => standInFor(each, layout.devices) === device);
  const madeFor = MADE_FOR.exec(html)?.[1]?.toLowerCase() as Device | undefined;
  return madeFor ? [madeFor] : DEVICES;
}

/** Finds out now, and not after minutes of work, whether there is a browser and a place for the report. */
export async function openVerification({
  site,
  name,
  output,
  cache,
  report,
  browser,
  onProgress,
}: Job): Promise<Verification> {
  const refuse = (code?: string): never => {
    throw new InputError(`Cannot write the report to ${report} (${code})`);
  };
  await mkdir(path.dirname(report), { recursive: true }).catch(({ code }) => refuse(code));
  if ((await stat(report).catch(() => undefined))?.isDirectory()) refuse('it is a folder');
  const plainAt = (sitePath: string) => path.join(output.scratch, sitePath);
  await mkdir(plainAt(''));
  const verifier = await openVerifier({
    built: output.locate(''),
    plain: plainAt(''),
    cache: openCache(cache),
    browser,
  });

  const opened: { path: string; devices: Device[]; twins: string[] }[] = [];
  const bySource = new Map<string, (typeof opened)[number]>();
  let evidence: PageEvidence[] = [];

  return {
    async keepPlain(page, html) {
      await mkdir(path.dirname(plainAt(page.path)), { recursive: true });
      await writeFile(plainAt(page.path), html);
      // A page that is also written at its old address is opened once, and both are built alike.
      const first = !page.device && bySource.get(page.source);
      if (first) return void first.twins.push(page.path);
      const entry = { path: page.path, devices: devicesFor(page, html, site), twins: [] };
      opened.push(entry);
      if (!bySource.has(page.source)) bySource.set(page.source, entry);
    },
    async run(optimize) {
      async function rebuild(sitePath: string, without: Step[]) {
        return optimize(sitePath, await readFile(plainAt(sitePath), 'utf8'), without);
      }
      const pages = opened.map(
        ({ path, devices }): PageToVerify => ({
          path,
          devices,
          rebuild: async (without) => hashOf(await rebuild(path, without)),
        }),
      );
      evidence = await verifier.verify(pages, (done) => onProgress?.(done, pages.length));
      for (const [index, { without }] of evidence.entries()) {
        for (const twin of without.length ? (opened[index]?.twins ?? []) : []) await rebuild(twin, without);
      }
    },
    async writeReport(skipped) {
      const html = renderVerifyReport({ site: name, browser: verifier.browser, pages: evidence, skipped });
      await writeFile(report, html).catch(({ code }) => refuse(code));
      return { report, pages: evidence.map(({ comparisons: _, rejected: __, ...page }) => page) };
    },
    close: verifier.close,
  };
}
