import type { Rule } from '../../site/redirects/rule';
import { FEED_ADDRESSES, FEED_FILE } from '../../site/routes';
import type { OpenedSite } from '../../site/site';
import type { Output } from '../output';

async function missingFeeds({ files }: OpenedSite): Promise<string[]> {
  if (!(await files.find(FEED_FILE)) || (await files.find('feed'))) return [];
  const found = await Promise.all(FEED_ADDRESSES.map((address) => files.find(address)));
  return FEED_ADDRESSES.filter((_, index) => !found[index]);
}

/** A host knows no type for a file with no extension, so where it takes rules, it sends the feed by its other name. */
export async function feedRules(site: OpenedSite): Promise<Rule[]> {
  const rule = { to: `/${FEED_FILE}`, status: 200, isForced: true, source: FEED_FILE };
  return (await missingFeeds(site)).map((address) => ({ ...rule, from: `/${address}` }));
}

/** Call it once the site's own files are in the output. */
export async function writeFeeds(site: OpenedSite, output: Output): Promise<void> {
  for (const address of await missingFeeds(site)) await output.copy(address, output.locate(FEED_FILE));
}
