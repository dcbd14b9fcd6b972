// Holds the browser and the server, and remembers what they have shown.
import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import type { OptimizerCache } from '../../pages/optimize/cache';
import { ASSETS_PATH } from '../../pages/optimize/result';
import { findWithHash } from '../../pages/optimize/source';
import { readCodeVersion } from '../../pages/optimize/version';
import { openFiles } from '../../site/files';
import { launchBrowser } from '../browser/launch';
import { BROWSER_FLAGS } from './look';
import type { PageEvidence } from './result';
import { serveBothSides } from './server';
import { type PageToVerify, verifyPage } from './verify-page';

export interface Verifier {
  /** Such as `Chromium 140.0`. */
  browser: string;
  verify(pages: PageToVerify[], onProgress?: (pagesVerified: number) => void): Promise<PageEvidence[]>;
  close(): Promise<void>;
}

interface Setting {
  /** The build in the making. */
  built: string;
  /** Its pages as they were before they were optimised. */
  plain: string;
  cache: OptimizerCache;
  /** The path of Chrome or Chromium. */
  browser?: string;
}

interface Remembered {
  evidence: PageEvidence;
  /** The hashes of the files that the page asked for, by path. */
  inputs: Record<string, string>;
}

/** A visit spends some of its time waiting for frames. */
const TABS = Math.min(availableParallelism() + 1, 8);

export async function openVerifier({ cache, ...setting }: Setting): Promise<Verifier> {
  const [built, plain] = await Promise.all([openFiles(setting.built, []), openFiles(setting.plain, [])]);
  const server = await serveBothSides(built, plain);
  const browser = await launchBrowser(setting.browser || process.env.CHROMIUM, server.url, BROWSER_FLAGS).catch(
    (error) => {
      server.close();
      throw error;
    },
  );
  const version = [await readCodeVersion(), browser.version()];
  const hashAt = async (sitePath: string) =>
    ((await findWithHash(plain, sitePath)) ?? (await findWithHash(built, sitePath)))?.hash ?? '';

  async function recall(key: unknown, page: PageToVerify) {
    const known = await cache.read<Remembered>(key);
    for (const [sitePath, hash] of Object.entries(known?.inputs ?? {})) {
      if ((await hashAt(sitePath)) !== hash) return undefined;
    }
    if (known) await page.rebuild(known.evidence.without);
    return known?.evidence;
  }

  async function verifyOnce(page: PageToVerify, waitsForPopups: boolean) {
    const key = ['verified', version, page.path, page.devices, await page.rebuild([])];
    const known = await recall(key, page);
    if (known) return known;
    const requested = new Set<string>();
    // The optimiser's own files are named by their content.
    const onRequest = (sitePath: string) => sitePath.startsWith(ASSETS_PATH) || requested.add(sitePath);
    const evidence = await verifyPage({ browser, server, onRequest }, page, waitsForPopups);
    const inputs = Object.fromEntries(await pMap(requested, async (sitePath) => [sitePath, await hashAt(sitePath)]));
    if (evidence?.outcome === 'same' || evidence?.outcome === 'rebuilt')
      await cache.write(key, { evidence, inputs }, []);
    return evidence;
  }

  return {
    browser: `Chromium ${browser.version()}`,
    async verify(pages, onProgress) {
      let done = 0;
      async function count(page: PageToVerify, waitsForPopups: boolean) {
        const evidence = await verifyOnce(page, waitsForPopups);
        if (evidence) onProgress?.(++done);
        return evidence;
      }
      // A popup's content is another page, which must be mended first if the fault is there.
      const first = await pMap(pages, (page) => count(page, true), { concurrency: TABS });
      const all = await pMap(pages, (page, index) => first[index] ?? count(page, false), { concurrency: TABS });
      return all.filter((evidence) => !!evidence);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
