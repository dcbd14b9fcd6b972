import { access } from 'node:fs/promises';
import { findFirstPage, type OpenedSite } from './site';

/** Tells whether a site still has a page. A folder that is there may be empty, as when its disk is not mounted. */
export function createPresenceCheck({ files, firstPage }: OpenedSite): () => Promise<boolean> {
  let witness = firstPage;
  let search: Promise<boolean> | undefined;

  async function findAnother() {
    const page = await findFirstPage(files).catch(() => undefined);
    witness = page ?? witness;
    search = undefined;
    return !!page;
  }

  return () =>
    access(witness.location).then(
      () => true,
      () => (search ??= findAnother()),
    );
}
