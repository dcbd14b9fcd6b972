import { Hono } from 'hono';
import { contentLibraryPath, navItemsPath } from '../../../adapters/platform/site-data';
import { InputError } from '../../errors';
import { Refusal, refuseAsJson } from '../../server/refusal';
import { keepBriefly } from '../../site/keep-briefly';
import type { OpenedSite } from '../../site/site';
import { blogRoutes } from './blog/routes';
import { refreshRoutes } from './collections/refresh';
import { collectionRoutes } from './collections/routes';
import { createCollectionStore } from './collections/store';
import { readContentLibrary } from './content-library';
import { readNavItems } from './nav-items';

/** Collections, refreshes, blog lists, nav items and the content library. */
export function listingRoutes(site: OpenedSite): Hono {
  const collections = createCollectionStore(site);
  const defaultNavItems = keepBriefly(() => readNavItems(site));
  const navItemsByLanguage = new Map(
    site.layout?.languages.map((language) => [language, keepBriefly(() => readNavItems(site, language))]),
  );

  return new Hono()
    .route('/', collectionRoutes(collections))
    .route('/', refreshRoutes(site, collections))
    .route('/', blogRoutes(site))
    .get(navItemsPath(':site'), async (context) => {
      const read = navItemsByLanguage.get(context.req.query('lang')?.toLowerCase() ?? '') ?? defaultNavItems;
      return context.json(await read());
    })
    .get(contentLibraryPath(':site'), async (context) => {
      const library = await readContentLibrary(site);
      if (!library) throw new Refusal(404, 'The site has no _data/content-library.json');
      return context.json(library);
    })
    .onError((error, context) => {
      if (error instanceof Refusal) return refuseAsJson(error, context);
      if (!(error instanceof InputError)) throw error;
      // The message may name a path on this machine, so only the owner sees it.
      console.error(`porchlight: ${error.message}`);
      return context.json({ error: 'A data file cannot be read; the host’s log says why' }, 422);
    });
}
