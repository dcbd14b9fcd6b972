import { ECDH } from 'node:crypto';
import { Hono, type MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { publicKeyPath, subscriptionsPath } from '../../../adapters/platform/push';
import { createCache } from '../../../core/helpers/cache';
import { readJsonBody } from '../../server/body';
import { clientAddress } from '../../server/client-address';
import { logPrefix } from '../../server/json-log';
import { allowOrigins } from '../../server/origins';
import { Refusal, refuseAsJson } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import { checked } from '../../server/validation';
import type { OpenedSite } from '../../site/site';
import { isPushService } from './known-services';
import { dropSubscription, type Sender, saveSender, saveSubscription } from './store';

const LONGEST_ENDPOINT = 2000;

function isOnCurve(key: string): boolean {
  try {
    return !!ECDH.convertKey(key, 'prime256v1', 'base64url');
  } catch {
    return false;
  }
}

const querySchema = z.object({ subEp: z.string().max(LONGEST_ENDPOINT) });
const bodySchema = z.object({
  keys: z.object({
    p256dh: z.string().refine((key) => /^[\w-]{87}$/.test(key) && isOnCurve(key), 'is not a P-256 key in base64url'),
    auth: z.string().regex(/^[\w-]{22}$/, 'is not 16 bytes in base64url'),
  }),
});

export async function pushRoutes({ config }: OpenedSite, { place, database, createLimit }: Resources): Promise<Hono> {
  const { push } = config;
  const routes = new Hono().onError(refuseAsJson);
  if (!push) return routes;

  const senders = createCache<Sender>(1);
  const openSender = () => senders.get('', async () => saveSender(await database.open(), push));
  // A change to the config must reach `porchlight push` whether or not a visitor comes first.
  if (database.exists())
    await openSender().catch((error) => console.error(`${logPrefix(place.name)} ${error.message}`));

  const origins = allowOrigins(config);
  const limit = createLimit('subscriptions', push.changesPerMinute);
  const limited: MiddlewareHandler = async (context, next) => {
    await limit(clientAddress(context, config.trustedProxies));
    return next();
  };

  return routes
    .get(publicKeyPath(':site'), async (context) => {
      context.header('Cache-Control', 'no-cache');
      return context.json({ publicKey: (await openSender()).publicKey });
    })
    .post(subscriptionsPath(':site'), origins, limited, async (context) => {
      const { subEp: endpoint } = checked(querySchema, context.req.query());
      if (!isPushService(endpoint, push.extraServices)) {
        throw new Refusal(400, 'subEp: is not at a known push service, nor at one in push.extraServices');
      }
      const { keys } = checked(bodySchema, await readJsonBody(context));
      await openSender();
      await saveSubscription(await database.open(), { endpoint, ...keys });
      return context.json({ ok: true });
    })
    .delete(subscriptionsPath(':site'), origins, limited, async (context) => {
      await dropSubscription(await database.open(), checked(querySchema, context.req.query()).subEp);
      return context.json({ ok: true });
    });
}
