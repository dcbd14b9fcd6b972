// With `publicUrl`, a page answers at an address that is not its file's, so its URLs have to start from the root.
import type { AddressBook } from '../../pages/addresses/address-book';
import { mendHead } from '../../pages/addresses/mend-head';
import { createRelinker, type Placement, relinkPage } from '../../pages/addresses/relink';
import { isGenerated } from '../../pages/generated';
import { parseDocument } from '../../pages/html/document';
import type { Upgrader } from '../../pages/upgrade/upgrader';
import type { SiteFile } from '../../site/files';
import type { OpenedSite } from '../../site/site';
import { createTargetFinder } from '../../site/targets';
import { rootUrl } from '../../site/urls';

export type ReadBook = () => Promise<AddressBook>;

export function withPublicAddresses(
  upgrader: Upgrader,
  site: OpenedSite,
  publicUrl: string,
  readBook: ReadBook,
): Upgrader {
  async function page(file: SiteFile) {
    const [upgraded, book] = await Promise.all([upgrader.page(file), readBook()]);
    if (isGenerated(upgraded)) return upgraded;
    const placement: Placement = {
      findTarget: createTargetFinder(site, (address) => book.pageAt(address)?.file),
      targetOf: async ({ path }) => book.addressOf(path) ?? path,
      urlOf: rootUrl,
      stillWorks: (url) => url.trim().startsWith('/'),
    };
    const document = parseDocument(upgraded);
    await relinkPage(document, file.path, (from) => createRelinker(site, from, placement));
    await mendHead(document, file.path, { publicUrl, book }, placement.findTarget, (sitePath) => sitePath);
    return document.edits.toString();
  }

  return {
    ...upgrader,
    page,
    revisionOfPage: async (file) => `${await upgrader.revisionOfPage(file)} ${(await readBook()).revision}`,
  };
}
