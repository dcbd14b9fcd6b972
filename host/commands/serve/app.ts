import { Hono } from 'hono';
import { WORKER_FILE } from '../../../adapters/platform/push';
import { albumRoutes } from '../../features/albums/routes';
import { calendarRoutes } from '../../features/calendar/routes';
import { prepareAdoptedForms } from '../../features/forms/adopted-markup';
import { startHousekeeping } from '../../features/forms/inbox/housekeeping';
import { formRoutes } from '../../features/forms/routes';
import { listingRoutes } from '../../features/listings/routes';
import { memberRoutes } from '../../features/members/routes';
import { pushRoutes } from '../../features/push/routes';
import { pageContentRoutes } from '../../features/swaps/routes';
import { telemetryRoutes } from '../../features/telemetry/routes';
import type { Optimizer } from '../../pages/optimize/optimizer';
import { ENTRY_FILE, RUNTIME_PATH, readRuntimeFiles } from '../../pages/upgrade/runtime-files';
import { createUpgrader } from '../../pages/upgrade/upgrader';
import { DEVICE_HEADERS, deviceOf } from '../../server/device';
import type { Resources } from '../../server/resources';
import { openFiles } from '../../site/files';
import { findRoute } from '../../site/routes';
import type { OpenedSite } from '../../site/site';
import { oneLine } from '../../text/one-line';
import { createNotFoundSender } from './not-found';
import { assetRoutes, withOptimizedPages } from './optimized-pages';
import { createContentSender } from './send-content';

const FOREVER = 'public, max-age=31536000, immutable';
const REVALIDATE = 'no-cache';
const HASHED_SITE_FILE = /[.-][0-9a-f]{20,}\.(js|css|woff2?)$|^\/_porchlight\/assets\//;

const urlPathOf = (segments: string[]) => segments.map((segment) => `/${encodeURIComponent(segment)}`).join('');

function decodePath(pathname: string): string | undefined {
  try {
    return decodeURIComponent(pathname);
  } catch {
    return undefined;
  }
}

export async function createApp(site: OpenedSite, resources: Resources, optimizer?: Optimizer): Promise<Hono> {
  const runtime = await readRuntimeFiles();
  const runtimeFiles = await openFiles(runtime.folder, []);
  const plain = createUpgrader(site, runtime, prepareAdoptedForms);
  const upgrader = optimizer ? withOptimizedPages(plain, optimizer) : plain;
  const sendContent = createContentSender(upgrader);
  const sendNotFound = createNotFoundSender(site, upgrader);
  const app = new Hono();
  startHousekeeping(site, resources);

  app.get(`${RUNTIME_PATH}:name`, async (context, next) => {
    const file = await runtimeFiles.find(context.req.param('name') ?? '');
    if (!file) return next();
    const hasFixedName = [ENTRY_FILE, 'head.js', WORKER_FILE].includes(file.path);
    context.header('Cache-Control', hasFixedName && context.req.query('v') !== runtime.version ? REVALIDATE : FOREVER);
    // Pages on other origins import the chunks as modules.
    context.header('Access-Control-Allow-Origin', '*');
    return sendContent(context, file);
  });

  if (optimizer) app.route('/', assetRoutes(optimizer, sendContent, FOREVER));
  app.route('/', albumRoutes(site));
  app.route('/', listingRoutes(site));
  app.route('/', pageContentRoutes(site, upgrader));
  app.route('/', telemetryRoutes(site));
  app.route('/', calendarRoutes(site));
  app.route('/', memberRoutes(site, resources));
  app.route('/', await pushRoutes(site, resources));
  // Last, since it takes a POST to any page.
  app.route('/', formRoutes(site, resources));

  app.get('*', async (context) => {
    const { pathname, search } = new URL(context.req.url);
    const sitePath = decodePath(pathname);
    if (sitePath === undefined) return context.text('The address is not valid', 400);
    const route = await findRoute(site, sitePath, deviceOf(context.req), search);

    context.header('Cache-Control', route && HASHED_SITE_FILE.test(sitePath) ? FOREVER : REVALIDATE);
    if (!route)
      return sitePath === '/'
        ? context.redirect(urlPathOf(site.firstPage.path.split('/')))
        : sendNotFound(context, sitePath);
    if ('redirect' in route) return context.redirect(`${urlPathOf(route.redirect)}/${search}`, 301);
    if (route.variesByDevice) context.header('Vary', DEVICE_HEADERS);
    return sendContent(context, route.file);
  });

  app.onError((error, context) => {
    console.error(`${context.req.method} ${JSON.stringify(oneLine(context.req.path))} failed:`, error);
    return context.text('Something went wrong.', 500, { 'Cache-Control': 'no-store' });
  });
  return app;
}
