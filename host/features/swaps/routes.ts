import { Hono } from 'hono';
import { SWAP_FLAG } from '../../../adapters/platform/pages';
import type { Upgrader } from '../../pages/upgrade/upgrader';
import { DEVICE_HEADERS, deviceOf } from '../../server/device';
import { createTextCache, prepareText, sendText } from '../../server/send-text';
import { isPage } from '../../site/files';
import type { Redirects } from '../../site/redirects/redirects';
import { findRoute, followRoute } from '../../site/routes';
import type { OpenedSite } from '../../site/site';
import { cutForSwap } from './content';

/** Answers a swap's request for a page. Redirects, files and missing pages are left to the ordinary routes. */
export function pageContentRoutes(site: OpenedSite, upgrader: Upgrader, redirects: Redirects): Hono {
  const pages = createTextCache();

  return new Hono().get('*', async (context, next) => {
    const url = new URL(context.req.url);
    if (!context.req.query(SWAP_FLAG) || redirects.match(url.pathname, true)) return next();
    const search = url.search.replace(new RegExp(`[?&]${SWAP_FLAG}=[^&]*$`), '');
    // With `publicUrl` a page's URLs start from the root, and so work at any of its addresses.
    const find = site.config.publicUrl ? followRoute : findRoute;
    const route = await find(site, context.req.path, deviceOf(context.req), search);
    if (!route || 'redirect' in route || !(await isPage(route.file))) return next();
    const { file, variesByDevice } = route;
    const text = await pages.get(await upgrader.revisionOfPage(file), async () =>
      prepareText(await site.offload(cutForSwap, { file, text: await upgrader.page(file) })),
    );
    context.header('Content-Type', 'text/html; charset=utf-8');
    context.header('Cache-Control', 'no-cache');
    context.header('X-Robots-Tag', 'noindex');
    if (variesByDevice) context.header('Vary', DEVICE_HEADERS);
    return sendText(context, text);
  });
}
