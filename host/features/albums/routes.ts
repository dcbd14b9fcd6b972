import { Hono } from 'hono';
import { ONLINE_PHOTOS_PATH } from '../../../adapters/platform/photos';
import type { OpenedSite } from '../../site/site';
import { readAlbum } from './read-album';

// An id becomes a file name, so it may hold no dot and no slash.
const ALBUM_ID = /^[\w-]{1,100}$/;

export function albumRoutes(site: OpenedSite): Hono {
  return new Hono().get(ONLINE_PHOTOS_PATH, async (context) => {
    const id = context.req.query('id') ?? '';
    context.header('Cache-Control', 'no-cache');
    if (!ALBUM_ID.test(id)) return context.json({ error: 'An album id is letters, digits, - and _' }, 400);
    const album = await readAlbum(site, id);
    return album ? context.json(album) : context.json({ error: `There is no album ${id}` }, 404);
  });
}
