// `serve --sites`: picks a site by the request's host name, and follows changes to the file.
import { realpath } from 'node:fs/promises';
import path from 'node:path';
import pMap from 'p-map';
import { SECRET_NAMES, secretsInEnvironment } from '../../../config/secrets';
import { hostNameOf, readSitesFile } from '../../../config/sites-file';
import { placeOf } from '../../../database/place';
import { isAtOrBelow } from '../../../site/files';
import { oneLine } from '../../../text/one-line';
import { type HealthQuestion, healthQuestionIn, healthResponse } from '../health';
import type { Hosted } from '../hosted';
import { createListedSite, type ListedSite, type Listing, type SharedOptions, stampOf } from './listed-site';

export interface ManySitesOptions extends SharedOptions {
  /** The sites file. */
  sites: string;
}

interface ManySites extends Hosted {
  reload(): Promise<void>;
}

const LOOK_AGAIN_MILLISECONDS = 2000;
const OPENED_AT_ONCE = 4;

const noSuchSite = () =>
  new Response('No site is served at this address.', { status: 404, headers: { 'Cache-Control': 'no-store' } });

const spellingsOf = async (location: string) => [location, await realpath(location).catch(() => location)];

async function readListings(sitesFile: string, dataFolder: string): Promise<Listing[]> {
  const entries = await readSitesFile(sitesFile);
  const own = entries.flatMap(({ config, secrets }) => [config ?? [], secrets ?? []].flat());
  const kept = await Promise.all([path.resolve(sitesFile), path.resolve(dataFolder), ...own].map(spellingsOf));
  return pMap(entries, async (entry) => {
    const folders = await spellingsOf(entry.site);
    const isInside = (location: string) => folders.some((folder) => isAtOrBelow(location, folder));
    return { ...entry, withheld: [...new Set(kept.flat().filter(isInside))] };
  });
}

/** Rejects if the file is at fault. A site that is at fault is logged, and answers 503 until it is mended. */
export async function openManySites({ sites: sitesFile, ...options }: ManySitesOptions): Promise<ManySites> {
  const dataFolder = placeOf(options).folder;
  const opened = new Set<Hosted>();
  const byName = new Map<string, ListedSite>();
  let byHost = new Map<string, ListedSite>();
  let fileStamp = await stampOf(sitesFile);
  let listings = await readListings(sitesFile, dataFolder);
  let looking = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let isEnding = false;
  let lastWell: string | undefined;

  for (const name of SECRET_NAMES.filter((secret) => secretsInEnvironment[secret]))
    console.warn(
      `porchlight: ${name} is not used with --sites; put it in the "secrets" file of each site that needs it`,
    );

  async function updateSites(isForced: boolean, report: (news: string) => void) {
    const routes = new Map<string, ListedSite>();
    async function update(listing: Listing) {
      const site = byName.get(listing.name) ?? createListedSite(options, opened);
      byName.set(listing.name, site);
      for (const host of listing.hosts) routes.set(host, site);
      if (!isEnding && (await site.update(listing, isForced))) report(`opened the site ${listing.name}`);
    }
    await pMap(listings, update, { concurrency: OPENED_AT_ONCE });
    // Only now, so that a host name which moves to a new site is answered throughout.
    byHost = routes;
    const listed = new Set(routes.values());
    for (const [name, site] of byName) {
      if (listed.has(site)) continue;
      byName.delete(name);
      site.remove();
      report(`closed the site ${name}`);
    }
  }

  async function look(isForced: boolean) {
    const latest = await stampOf(sitesFile);
    if (isForced || latest !== fileStamp) {
      fileStamp = latest;
      listings = await readListings(sitesFile, dataFolder).catch(({ message }) => {
        console.error(`porchlight: the list of sites stays as it was: ${oneLine(message)}`);
        return listings;
      });
    }
    await updateSites(isForced, (news) => console.log(`porchlight: ${news}`));
  }

  const lookInTurn = (isForced: boolean) => (looking = looking.then(() => look(isForced)));

  // File events miss network disks, and the swapped links of a mounted Kubernetes volume.
  function keepLooking() {
    if (!isEnding) timer = setTimeout(() => lookInTurn(false).then(keepLooking), LOOK_AGAIN_MILLISECONDS).unref();
  }

  async function endEach(end: (hosted: Hosted) => Promise<void>) {
    isEnding = true;
    clearTimeout(timer);
    await looking;
    await Promise.all([...opened].map(end));
  }

  /** One broken site must not take the machine out of service. The last one that was well is asked first. */
  async function isAnyWell(question: HealthQuestion) {
    const ask = async (name = '') => ((await byName.get(name)?.isWell(question)) ? name : Promise.reject());
    lastWell = await ask(lastWell ?? listings[0]?.name)
      .catch(() => Promise.any([...byName.keys()].map(ask)))
      .catch(() => undefined);
    return lastWell !== undefined;
  }

  async function answerUnknownHost(request: Request) {
    const question = healthQuestionIn(request);
    return question ? healthResponse(await isAnyWell(question)) : noSuchSite();
  }

  await updateSites(false, () => {});
  keepLooking();
  return {
    fetch(request, bindings) {
      const { host = '' } = bindings.incoming.headers;
      const site = byHost.get(host) ?? byHost.get(hostNameOf(host));
      return site?.fetch(request, bindings) ?? answerUnknownHost(request);
    },
    reload: () => lookInTurn(true),
    finish: (milliseconds) => endEach((hosted) => hosted.finish(milliseconds)),
    close: () => endEach((hosted) => hosted.close()),
  };
}
