import { Hono } from 'hono';
import type { Site } from '../site/site';
import type { Upgrader } from '../upgrade/upgrader';

export function pageContentRoutes(_site: Site, _upgrader: Upgrader): Hono {
  return new Hono();
}
