import { Hono } from 'hono';
import { albumRoutes } from '../../features/albums/routes';
import { calendarRoutes } from '../../features/calendar/routes';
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
import { logFailure } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import { keepBriefly } from '../../site/keep-briefly';
import type { Redirects } from '../../site/redirects/redirects';
import type { OpenedSite } from '../../site/site';
import { createNotFoundSender } from './not-found';
import { assetRoutes, withOptimizedPages } from './optimized-pages';
import { runtimeRoutes } from './runtime-routes';
import { createContentSender } from './send-content';
import { createServingUpgrader } from './served-pages';
import { FOREVER, siteRoutes } from './site-routes';
import { withPageWorkers } from './workers/page-workers';

export async function createApp(
  opened: OpenedSite,
  redirects: Redirects,
  resources: Resources,
  optimizer?: Optimizer,
): Promise<Hono> {
  const site = withPageWorkers(opened, resources.signal);
  const { publicUrl } = site.config;
  const readBook = publicUrl ? keepBriefly(createAddressReader(site, publicUrl)) : undefined;
  // Now, so that the first visitor does not wait for a pass over the whole site.
  await readBook?.();
  const plain = await createServingUpgrader(site, readBook);
  const upgrader = optimizer ? withOptimizedPages(plain, optimizer, site.config) : plain;
  const sendContent = createContentSender(upgrader);
  const sendNotFound = createNotFoundSender(site, upgrader);
  const app = new Hono();
  startHousekeeping(site, resources);

  app.route('/', runtimeRoutes);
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
    logFailure(error, context);
    return context.text('Something went wrong.', 500, { 'Cache-Control': 'no-store' });
  });
  return app;
}
