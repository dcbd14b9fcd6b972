import { once } from 'node:events';
import type { HttpBindings } from '@hono/node-server';
import { foldersOf } from '../../pages/optimize/job';
import { createOptimizer } from '../../pages/optimize/optimizer';
import { createResources } from '../../server/resources';
import { isRule, readRedirects } from '../../site/redirects/redirects';
import { cacheFolderIn, openSite, type SiteOptions } from '../../site/site';
import { createApp } from './app';

export interface HostedSiteOptions extends SiteOptions {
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

export async function openHostedSite({ optimize, ...options }: HostedSiteOptions): Promise<Hosted> {
  const site = await openSite(options);
  const redirects = await readRedirects(site);
  for (const line of redirects.lines)
    if (!isRule(line)) console.warn(`porchlight: ${line.source} is not followed: ${line.reason}`);
  const resources = createResources(site);
  const folders = foldersOf(site, cacheFolderIn(site.dataFolder));
  const optimizer =
    (optimize ?? site.config.optimize) ? await createOptimizer(folders, { isBackground: true }) : undefined;
  await optimizer?.cache.prune();
  const app = await createApp(site, redirects, resources, optimizer);
  return {
    fetch(request, bindings) {
      if (request.method !== 'GET') resources.work.track(once(bindings.outgoing, 'close'));
      return app.fetch(request, bindings);
    },
    finish: resources.work.finish,
    async close() {
      await Promise.all([resources.close(), optimizer?.close()]);
    },
  };
}
