import { foldersOf } from '../../pages/optimize/job';
import { createOptimizer } from '../../pages/optimize/optimizer';
import type { Savings } from '../../pages/optimize/result';
import type { Upgrader } from '../../pages/upgrade/upgrader';
import { followRoute } from '../../site/routes';
import type { OpenedSite } from '../../site/site';
import { makeTemporaryFolder, removeTemporaryFolder } from '../../temporary-folders';

const NAMES_HEAVY_FILE = /\.(jpe?g|png|webp|gif|css)\b|jquery/i;

/** Optimises the home page that a phone gets, and throws the result away. */
export async function findSavings(site: OpenedSite, upgrader: Upgrader): Promise<Savings | undefined> {
  const file = (await followRoute(site, '/', 'mobile'))?.file ?? site.firstPage;
  // A page that cannot be read is a finding already.
  const html = await upgrader.page(file).catch(() => '');
  if (!NAMES_HEAVY_FILE.test(html)) return undefined;
  const cache = makeTemporaryFolder();
  const optimizer = await createOptimizer(foldersOf(site, cache));
  try {
    const servedWith = { replace: site.config.replace };
    return (await optimizer.page({ html, path: file.path, without: [], hasFixedPlace: false, servedWith })).savings;
  } finally {
    await optimizer.close();
    removeTemporaryFolder(cache);
  }
}
