import { Hono } from 'hono';
import type { Site } from '../site/site';

export function listingRoutes(_site: Site): Hono {
  return new Hono();
}
