import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import {
  type Answer,
  contactFormPath,
  NO_SCRIPT_PATH,
  readAnswers,
  SUBMISSION_ID_HEADER,
  UPLOADS_PATH,
} from '../../../adapters/platform/forms';
import { clientAddress } from '../../server/client-address';
import { allowOrigins } from '../../server/origins';
import { createRateLimit } from '../../server/rate-limit';
import { refuseAsJson, toRefusal } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import type { OpenedSite } from '../../site/site';
import { receiptPage } from './receipt-page';
import { createReceiver, readPayload } from './receive';
import { createUploads } from './uploads';

const BUILDERS_FIELD = /^(label-)?dmform/;

/** Mount these after any other route that takes a POST, since a form without scripts may post to any page. */
export function formRoutes(site: OpenedSite, resources: Resources): Hono {
  const { config } = site;
  const origins = allowOrigins(config);
  const receive = createReceiver(site, resources);
  const uploads = createUploads(site, resources);
  const limitUploads = createRateLimit(config.inbox.uploadsPerMinute);
  const routes = new Hono().onError(refuseAsJson);

  routes.on(['POST', 'OPTIONS'], contactFormPath(':alias'), origins, async (context) => {
    const id = context.req.header(SUBMISSION_ID_HEADER) || randomUUID();
    await receive(context, await readPayload(context), { id, hasScripts: true });
    return context.json({ ok: true });
  });

  routes.on(['POST', 'OPTIONS'], UPLOADS_PATH, origins, (context) => {
    limitUploads(clientAddress(context, config.trustedProxies));
    return uploads.receive(context);
  });
  routes.get(`${UPLOADS_PATH}/:key`, uploads.download);

  routes.post('*', async (context, next) => {
    const { path } = context.req;
    if (path !== NO_SCRIPT_PATH && /^\/(_dm|_porchlight|rts|api)\//.test(path)) return next();
    let answers: Answer[] = [];
    context.header('Cache-Control', 'no-store');
    try {
      const payload = await readPayload(context);
      if (![...payload.keys()].some((name) => BUILDERS_FIELD.test(name))) return context.notFound();
      answers = readAnswers(payload);
      // Such a form has no id of its own. With the day for one, reloading the receipt stores nothing new.
      const id = `${clientAddress(context, config.trustedProxies)} ${new Date().toDateString()}`;
      await origins(context, () => receive(context, payload, { id, hasScripts: false }));
      return context.html(receiptPage(context, config));
    } catch (error) {
      const { status, headers } = toRefusal(error, context);
      return context.html(receiptPage(context, config, answers), status, headers);
    }
  });

  return routes;
}
