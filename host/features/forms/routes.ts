import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { contactFormPath, SUBMISSION_ID_HEADER, UPLOADS_PATH } from '../../../adapters/platform/forms';
import { clientAddress } from '../../server/client-address';
import { allowOrigins } from '../../server/origins';
import { refuseAsJson } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import type { OpenedSite } from '../../site/site';
import { takePlainPosts } from './plain-posts';
import { readPayload } from './posted-form';
import { createReceiver } from './receive';
import { createUploads } from './uploads';

/** Mount these after any other route that takes a POST, since a form without scripts may post to any page. */
export function formRoutes(site: OpenedSite, resources: Resources): Hono {
  const { config } = site;
  const origins = allowOrigins(config);
  const receive = createReceiver(site, resources);
  const uploads = createUploads(site, resources);
  const limitUploads = resources.createLimit('uploads', config.inbox.uploadsPerMinute);
  const routes = new Hono().onError(refuseAsJson);

  routes.on(['POST', 'OPTIONS'], contactFormPath(':alias'), origins, async (context) => {
    const id = context.req.header(SUBMISSION_ID_HEADER) || randomUUID();
    await receive(context, await readPayload(context), { id, hasScripts: true });
    return context.json({ ok: true });
  });

  routes.on(['POST', 'OPTIONS'], UPLOADS_PATH, origins, async (context) => {
    await limitUploads(clientAddress(context, config.trustedProxies));
    return uploads.receive(context);
  });
  routes.get(`${UPLOADS_PATH}/:key`, uploads.download);

  routes.on(
    ['POST', 'OPTIONS'],
    '*',
    takePlainPosts(site, { origins, receive, limitUploads, storeFile: uploads.store }),
  );

  return routes;
}
