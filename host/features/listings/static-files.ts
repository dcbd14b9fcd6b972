import { STATIC_FILES } from '../../../adapters/platform/site-data';
import type { OpenedSite } from '../../site/site';
import { createPostReader } from './blog/posts';
import { createCollectionStore } from './collections/store';
import { readContentLibrary } from './content-library';
import { readNavItems } from './nav-items';

const jsonFile = (path: string, value: unknown) => ({ path, content: JSON.stringify(value) });

/** The read-only answers, as files for a host that runs no code. Throws an `InputError` for a faulty data file. */
export async function* listingFiles(site: OpenedSite): AsyncGenerator<{ path: string; content: string }> {
  for (const language of [undefined, ...(site.layout?.languages ?? [])]) {
    yield jsonFile(STATIC_FILES.navItems(language), await readNavItems(site, language));
  }

  const library = await readContentLibrary(site);
  if (library) yield jsonFile(STATIC_FILES.contentLibrary, library);

  const collections = createCollectionStore(site);
  for (const name of await collections.names()) {
    const collection = await collections.find(name);
    if (collection) yield jsonFile(STATIC_FILES.collection(name), collection.rows);
  }

  yield jsonFile(STATIC_FILES.posts, await createPostReader(site)());
}
