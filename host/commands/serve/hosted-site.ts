import { type Secrets, secretsInEnvironment } from '../../config/secrets';
import { type DataPlace, type PlaceOptions, placeOf } from '../../database/place';
import { foldersOf } from '../../pages/optimize/job';
import { createOptimizer } from '../../pages/optimize/optimizer';
import { aboutSite, logPrefix } from '../../server/json-log';
import { openResources } from '../../server/resources';
import { isRule, readRedirects } from '../../site/redirects/redirects';
import { cacheFolderIn, closeSite, type OpenedSite, openSite, type SiteOptions } from '../../site/site';
import { createApp } from './app';
import { createDatabaseCheck } from './health';
import { readMarks } from './site-marks';
import { type Release, type WatchedSite, watchSite } from './watched-site';

export interface HostedSiteOptions extends SiteOptions, PlaceOptions {
  /** Make the pages fast, in the background. Default: the config's `optimize`. */
  optimize?: boolean;
  /** With `optimize`: a request waits for its page to be optimised, and never gets it plain. For measuring. */
  waitsForOptimizer?: boolean;
}

/** What sets a site apart from the others of a sites file. */
export interface AmongOthers {
  name: string;
  hosts: string[];
  secrets: Secrets;
  withheld: string[];
}

export async function openHostedSite(options: HostedSiteOptions, among?: AmongOthers): Promise<WatchedSite> {
  const name = among?.name;
  const place = placeOf(options, name);

  async function open() {
    const site = await openSite({ ...options, data: place.folder }, among);
    return startRelease(site, place, options, among).catch((error) => {
      closeSite(site);
      throw error;
    });
  }

  const watched = await aboutSite(name, () => watchSite(options.site, open));
  return {
    ...watched,
    fetch: (request, bindings) => aboutSite(name, () => watched.fetch(request, bindings), bindings.outgoing),
    health: (question) => aboutSite(name, () => watched.health(question)),
  };
}

async function startRelease(
  site: OpenedSite,
  place: DataPlace,
  { optimize, waitsForOptimizer, ...options }: HostedSiteOptions,
  among?: AmongOthers,
): Promise<Release> {
  const redirects = await readRedirects(site);
  for (const line of redirects.lines)
    if (!isRule(line)) console.warn(`${logPrefix(place.name)} ${line.source} is not followed: ${line.reason}`);
  const folders = foldersOf(site, cacheFolderIn(site.dataFolder));
  const isBackground = !waitsForOptimizer;
  const optimizer = (optimize ?? site.config.optimize) ? await createOptimizer(folders, { isBackground }) : undefined;
  const offered = optimizer && waitsForOptimizer ? { ...optimizer, known: optimizer.page } : optimizer;
  await optimizer?.cache.prune();
  const marks = await readMarks(site, options.site, among?.hosts);
  const resources = await openResources(site, { place, marks, secrets: among?.secrets ?? secretsInEnvironment });
  async function close() {
    await Promise.all([resources.close(), optimizer?.close()]);
    closeSite(site);
  }
  const app = await createApp(site, redirects, resources, offered).catch(async (error) => {
    await close();
    throw error;
  });
  return {
    site,
    fetch: app.fetch,
    checkDatabase: createDatabaseCheck(resources.database, place.name),
    finish: resources.work.finish,
    close,
  };
}
