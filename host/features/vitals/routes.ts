import { Hono } from 'hono';
import { z } from 'zod';
import { VITALS_PATH, type Visit } from '../../../adapters/platform/vitals';
import { readBody } from '../../server/body';
import { clientAddress } from '../../server/client-address';
import { allowOrigins } from '../../server/origins';
import { createRateLimit } from '../../server/rate-limit';
import { refuseAsJson } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import { checked, jsonText } from '../../server/validation';
import type { OpenedSite } from '../../site/site';
import { createPageNamer } from './page-names';
import { reportSchema } from './report-schema';
import { dayOf } from './store';
import { createVisitWriter } from './writer';

const LARGEST_BODY_BYTES = 8000;

const bodySchema = z.object({ body: jsonText(reportSchema) });

/** Takes browsers' reports of their visits, where the config has `vitals`. It answers before they are stored. */
export function vitalsRoutes(site: OpenedSite, resources: Resources): Hono {
  const { config } = site;
  const routes = new Hono().onError(refuseAsJson);
  if (!config.vitals) return routes;

  const { keepVisits = 100_000, reportsPerMinute = 60 } = config.vitals;
  // Not the limit that hosts share: it would store a digest of each visitor's address, on connections that forms need.
  const limit = createRateLimit(reportsPerMinute);
  const namePage = createPageNamer(site);
  const queue = createVisitWriter(resources, keepVisits);

  return routes.on(['POST', 'OPTIONS'], VITALS_PATH, allowOrigins(config), async (context) => {
    limit(clientAddress(context, config.trustedProxies));
    const { replaces, ...visit } = checked(bodySchema, { body: await readBody(context, LARGEST_BODY_BYTES) }).body;
    const day = dayOf(Date.now());
    const page = await namePage(visit.page, day);
    const named = (some: Visit) => ({ ...some, page });
    queue({ day, visit: named(visit), replaces: replaces && named(replaces) });
    return context.body(null, 204);
  });
}
