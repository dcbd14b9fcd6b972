import { once } from 'node:events';
import type { HttpBindings } from '@hono/node-server';
import { type Secrets, secretsInEnvironment } from '../../config/secrets';
import { type PlaceOptions, placeOf } from '../../database/place';
import { foldersOf } from '../../pages/optimize/job';
import { createOptimizer } from '../../pages/optimize/optimizer';
import { openResources } from '../../server/resources';
import { isRule, readRedirects } from '../../site/redirects/redirects';
import { cacheFolderIn, openSite, type SiteOptions } from '../../site/site';
import { createApp } from './app';
import { readMarks } from './site-marks';

export interface HostedSiteOptions extends SiteOptions, PlaceOptions {
  /** Make the pages fast, in the background. Default: the config's `optimize`. */
  optimize?: boolean;
}

/** What a listener hands its requests to: one site, or several. */
export interface Hosted {
  fetch(request: Request, bindings: HttpBindings): Response | Promise<Response>;
  /** Begins nothing that can wait, and resolves when the writes and deliveries under way are done or the time is up. */
  finish(milliseconds: number): Promise<void>;
  /** Closes what is its own, and nothing that other sites of the process use. */
  close(): Promise<void>;
}

/** What sets a site apart from the others of a sites file. */
export interface AmongOthers {
  name: string;
  hosts: string[];
  secrets: Secrets;
  withheld: string[];
}

export async function openHostedSite(
  { optimize, ...options }: HostedSiteOptions,
  among?: AmongOthers,
): Promise<Hosted> {
  const place = placeOf(options, among?.name);
  const site = await openSite({ ...options, data: place.folder }, among);
  const redirects = await readRedirects(site);
  for (const line of redirects.lines)
    if (!isRule(line)) console.warn(`porchlight: ${line.source} is not followed: ${line.reason}`);
  const folders = foldersOf(site, cacheFolderIn(site.dataFolder));
  const optimizer =
    (optimize ?? site.config.optimize) ? await createOptimizer(folders, { isBackground: true }) : undefined;
  await optimizer?.cache.prune();
  const marks = await readMarks(site, options.site, among?.hosts);
  const resources = await openResources(site, { place, marks, secrets: among?.secrets ?? secretsInEnvironment });
  async function close() {
    await Promise.all([resources.close(), optimizer?.close()]);
  }
  const app = await createApp(site, redirects, resources, optimizer).catch(async (error) => {
    await close();
    throw error;
  });
  return {
    fetch(request, bindings) {
      if (request.method !== 'GET') resources.work.track(once(bindings.outgoing, 'close'));
      return app.fetch(request, bindings);
    },
    finish: resources.work.finish,
    close,
  };
}
