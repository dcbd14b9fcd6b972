import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { LOG_PRIORITIES } from '../../../adapters/platform/enumerations';
import { FLAGS_PATHS, LARGEST_BATCH, LOGS_PATH, LONGEST_LOG } from '../../../adapters/platform/telemetry';
import { readBody } from '../../server/body';
import { clientAddress } from '../../server/client-address';
import { allowOrigins } from '../../server/origins';
import { createRateLimit } from '../../server/rate-limit';
import { refuseAsJson } from '../../server/refusal';
import { checked, jsonText } from '../../server/validation';
import type { OpenedSite } from '../../site/site';
import { printable } from '../../text/one-line';

const LARGEST_BODY_BYTES = 64_000;
const REPORTS_PER_MINUTE = 40;
const FLAGS_REMEMBERED = 200;

const line = z.object({ priority: z.enum(LOG_PRIORITIES), log: z.string() });
// A full batch ends with the overflow warning.
const logsBody = z.object({ body: jsonText(z.object({ logs: z.array(line).max(LARGEST_BATCH + 1) })) });
const flagsBody = z.object({ body: jsonText(z.array(z.string()).max(FLAGS_REMEMBERED)) });

const asLine = (text: string) => printable(text.slice(0, LONGEST_LOG));

/** Takes browsers' logs and evaluated flags. They are printed only where the config asks for telemetry. */
export function telemetryRoutes({ config }: OpenedSite): Hono {
  const routes = new Hono().onError(refuseAsJson);
  const origins = allowOrigins(config);
  const limit = createRateLimit(REPORTS_PER_MINUTE);
  const seenFlags = new Set<string>();
  const print = (text: string) => config.telemetry && console.log(`porchlight: browser ${text}`);

  async function read(context: Context) {
    limit(clientAddress(context, config.trustedProxies));
    return { body: await readBody(context, LARGEST_BODY_BYTES) };
  }

  routes.post(LOGS_PATH, origins, async (context) => {
    const { logs } = checked(logsBody, await read(context)).body;
    for (const { priority, log } of logs) print(`${priority} ${asLine(log)}`);
    return context.body(null, 204);
  });

  routes.on('POST', [...FLAGS_PATHS], origins, async (context) => {
    for (const name of checked(flagsBody, await read(context)).body.map(asLine)) {
      if (seenFlags.has(name) || seenFlags.size >= FLAGS_REMEMBERED) continue;
      seenFlags.add(name);
      print(`read the flag ${name}`);
    }
    return context.body(null, 204);
  });
  return routes;
}
