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
import { vitalsRoutes } from '../../features/vitals/routes';
import { createAddressReader } from '../../pages/addresses/address-book';
import type { Optimizer } from '../../pages/optimize/optimizer';
import { ENTRY_FILE, RUNTIME_PATH, readRuntimeFiles } from '../../pages/upgrade/runtime-files';
import { createUpgrader } from '../../pages/upgrade/upgrader';
import type { Resources } from '../../server/resources';
import { openFiles } from '../../site/files';
import { keepBriefly } from '../../site/keep-briefly';
import type { Redirects } from '../../site/redirects/redirects';
import type { OpenedSite } from '../../site/site';
import { oneLine } from '../../text/one-line';
import { createNotFoundSender } from './not-found';
import { assetRoutes, withOptimizedPages } from './optimized-pages';
import { withPublicAddresses } from './public-pages';
import { createContentSender } from './send-content';
import { FOREVER, REVALIDATE, siteRoutes } from './site-routes';

export async function createApp(
  site: OpenedSite,
  redirects: Redirects,
  resources: Resources,
  optimizer?: Optimizer,
): Promise<Hono> {
  const runtime = await readRuntimeFiles();
  const runtimeFiles = await openFiles(runtime.folder, []);
  const { publicUrl } = site.config;
  const readBook = publicUrl ? keepBriefly(createAddressReader(site, publicUrl)) : undefined;
  // Now, so that the first visitor does not wait for a pass over the whole site.
  await readBook?.();
  const upgraded = createUpgrader(site, runtime, prepareAdoptedForms);
  const plain = publicUrl && readBook ? withPublicAddresses(upgraded, site, publicUrl, readBook) : upgraded;
  const upgrader = optimizer ? withOptimizedPages(plain, optimizer) : plain;
  const sendContent = createContentSender(upgrader);
  const sendNotFound = createNotFoundSender(site, upgrader);
  const app = new Hono();
  startHousekeeping(site, resources);

  app.get(`${RUNTIME_PATH}:name`, async (context, next) => {
    const file = await runtimeFiles.find(context.req.param('name') ?? '');
    if (!file) return next();
    const hasFixedName = [ENTRY_FILE, 'head.js', WORKER_FILE].includes(file.path);
    const version = context.req.query('v');
    const mayChange = hasFixedName ? version !== runtime.version : file.path.startsWith('strings-') && !version;
    context.header('Cache-Control', mayChange ? REVALIDATE : FOREVER);
    // Pages on other origins import the chunks as modules.
    context.header('Access-Control-Allow-Origin', '*');
    return sendContent(context, file);
  });

  if (optimizer) app.route('/', assetRoutes(optimizer, sendContent, FOREVER));
  app.route('/', albumRoutes(site));
  app.route('/', listingRoutes(site));
  app.route('/', pageContentRoutes(site, upgrader, redirects));
  app.route('/', telemetryRoutes(site));
  app.route('/', vitalsRoutes(site, resources));
  app.route('/', calendarRoutes(site));
  app.route('/', memberRoutes(site, resources));
  app.route('/', await pushRoutes(site, resources));
  // Last, since it takes a POST to any page.
  app.route('/', formRoutes(site, resources));

  app.route('/', siteRoutes({ site, redirects, readBook, sendContent, sendNotFound }));

  app.onError((error, context) => {
    console.error(`${context.req.method} ${JSON.stringify(oneLine(context.req.path))} failed:`, error);
    return context.text('Something went wrong.', 500, { 'Cache-Control': 'no-store' });
  });
  return app;
}
