// One site of a sites file, through all its changes.
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { CONFIG_FILE_NAME } from '../../../config/read';
import { readSecrets } from '../../../config/secrets';
import type { SiteEntry } from '../../../config/sites-file';
import { oneLine } from '../../../text/one-line';
import { type HealthQuestion, healthQuestionIn, healthResponse, isWell } from '../health';
import { type Hosted, retirable, unavailable } from '../hosted';
import { type HostedSiteOptions, openHostedSite } from '../hosted-site';

export type SharedOptions = Omit<HostedSiteOptions, 'site' | 'config'>;

export interface Listing extends SiteEntry {
  /** What lies in its folder but is the host's, or another site's. */
  withheld: string[];
}

const FIRST_RETRY_MILLISECONDS = 2000;
const LONGEST_RETRY_MILLISECONDS = 300_000;

/** Changes whenever a file does. A folder's content is read at each request, so a folder need only be there. */
export async function stampOf(location: string | undefined): Promise<string> {
  const stats = location && (await stat(location).catch(() => undefined));
  return stats ? (stats.isFile() ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : 'folder') : '';
}

async function stampOfListing(listing: Listing): Promise<string> {
  const { site, config = path.join(site, CONFIG_FILE_NAME), secrets } = listing;
  return JSON.stringify([listing, await Promise.all([site, config, secrets].map(stampOf))]);
}

/** `opened` holds every opening of any site until it has closed. */
export function createListedSite(options: SharedOptions, opened: Set<Hosted>) {
  let current: Awaited<ReturnType<typeof open>> | undefined;
  let stamp = '';
  let failure: { message: string; wait: number; retryAt: number } | undefined;

  function replaceWith(next: typeof current) {
    const old = current;
    current = next;
    if (next) opened.add(next);
    old?.retire().then(() => opened.delete(old));
  }

  async function open({ name, site, config, hosts, withheld, secrets: secretsFile }: Listing) {
    const secrets = secretsFile ? await readSecrets(secretsFile) : {};
    return retirable(await openHostedSite({ ...options, site, config }, { name, hosts, withheld, secrets }));
  }

  function noteFailure(name: string, { message }: Error) {
    const outcome = current ? 'goes on as it was' : 'is not served';
    if (message !== failure?.message) console.error(`porchlight: the site ${name} ${outcome}: ${oneLine(message)}`);
    const wait = failure ? Math.min(failure.wait * 2, LONGEST_RETRY_MILLISECONDS) : FIRST_RETRY_MILLISECONDS;
    failure = { message, wait, retryAt: Date.now() + wait };
  }

  const fetch: Hosted['fetch'] = (request, bindings) =>
    current?.fetch(request, bindings) ??
    (healthQuestionIn(request) ? healthResponse(false, { folder: 'failing' }) : unavailable());

  return {
    fetch,
    isWell: async (question: HealthQuestion) => !!current && isWell(await current.health(question)),
    /** Opens the site again if it has changed, and switches only once that has worked. Resolves with whether it did. */
    async update(listing: Listing, isForced: boolean): Promise<boolean> {
      const latest = await stampOfListing(listing);
      if (latest !== stamp || isForced) failure = undefined;
      else if (!failure || Date.now() < failure.retryAt) return false;
      stamp = latest;
      try {
        replaceWith(await open(listing));
        failure = undefined;
      } catch (error) {
        noteFailure(listing.name, error as Error);
      }
      return !failure;
    },
    remove: () => replaceWith(undefined),
  };
}

export type ListedSite = ReturnType<typeof createListedSite>;
