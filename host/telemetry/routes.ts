import { Hono } from 'hono';
import type { Services } from '../server/services';
import type { Site } from '../site/site';

export function telemetryRoutes(_site: Site, _services: Services): Hono {
  return new Hono();
}
