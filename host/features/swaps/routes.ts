import { Hono } from 'hono';
import { SWAP_FLAG } from '../../../adapters/platform/pages';
import { createCache } from '../../../core/helpers/cache';
import type { Upgrader } from '../../pages/upgrade/upgrader';
import { DEVICE_HEADERS, deviceOf } from '../../server/device';
import { type PreparedText, prepareText, sendText } from '../../server/send-text';
import { isPage } from '../../site/files';
import { findRoute } from '../../site/routes';
import type { OpenedSite } from '../../site/site';
import { pageForSwap } from './content';

const PAGES_KEPT = 100;

/** Answers a swap's request for a page. Redirects, files and missing pages are left to the ordinary routes. */
export function pageContentRoutes(site: OpenedSite, upgrader: Upgrader): Hono {
  const pages = createCache<PreparedText>(PAGES_KEPT);

  return new Hono().get('*', async (context, next) => {
    if (!context.req.query(SWAP_FLAG)) return next();
    const search = new URL(context.req.url).search.replace(new RegExp(`[?&]${SWAP_FLAG}=[^&]*$`), '');
    const route = await findRoute(site, context.req.path, deviceOf(context.req), search);
    if (!route || 'redirect' in route || !(await isPage(route.file))) return next();
    const { file, variesByDevice } = route;
    const text = await pages.get(await upgrader.revisionOfPage(file), async () =>
      prepareText(pageForSwap(await upgrader.page(file))),
    );
    context.header('Content-Type', 'text/html; charset=utf-8');
    context.header('Cache-Control', 'no-cache');
    context.header('X-Robots-Tag', 'noindex');
    if (variesByDevice) context.header('Vary', DEVICE_HEADERS);
    return sendText(context, text);
  });
}
