// What `serve` makes of a page. The parsing is in tasks, which it gives to workers.
import { prepareAdoptedForms } from '../../features/forms/adopted-markup';
import { type AddressBook, type Addresses, bookOf } from '../../pages/addresses/address-book';
import { mendHead } from '../../pages/addresses/mend-head';
import { createRelinker, type Placement, relinkPage } from '../../pages/addresses/relink';
import { isGenerated } from '../../pages/generated';
import { parseDocument } from '../../pages/html/document';
import { findFirst } from '../../pages/html/query';
import { visitPage } from '../../pages/references';
import { readRuntimeFiles } from '../../pages/upgrade/runtime-files';
import { createUpgrader, type Upgrader } from '../../pages/upgrade/upgrader';
import { revisionOf, type SiteFile } from '../../site/files';
import { addressOfPage, resolveLink } from '../../site/pages';
import type { OpenedSite, TaskInput } from '../../site/site';
import { createTargetFinder } from '../../site/targets';
import { resolveLocalUrl, rootUrl } from '../../site/urls';

export type ReadBook = () => Promise<AddressBook>;

const upgraders = new WeakMap<OpenedSite, Upgrader>();

/** One for a site, since it keeps the device scripts that every page asks for. */
async function upgraderOf(site: OpenedSite): Promise<Upgrader> {
  const upgrader = upgraders.get(site) ?? createUpgrader(site, await readRuntimeFiles(), prepareAdoptedForms);
  upgraders.set(site, upgrader);
  return upgrader;
}

/** With `publicUrl`, a page answers at an address that is not its file's, so its URLs have to start from the root. */
export async function upgradeToServe(site: OpenedSite, { file, addresses }: TaskInput & { addresses?: Addresses }) {
  const upgraded = await (await upgraderOf(site)).page(file);
  const { publicUrl } = site.config;
  if (!publicUrl || !addresses || isGenerated(upgraded)) return upgraded;
  const book = bookOf(addresses);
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

/** For a page that is shown at any depth, where only URLs from the root can work. */
export async function pointFromRoot(site: OpenedSite, { file, text }: Required<TaskInput>) {
  const document = parseDocument(text);
  const address = addressOfPage(site, file);
  const fromRoot = async (url: string, kind: string) =>
    (kind !== 'guess' && resolveLocalUrl(url, file.path) && resolveLink(url, address)) || url;
  if (!findFirst(document, 'base[href]')) await visitPage(document, fromRoot);
  return document.edits.toString();
}

/** `readBook` is given with `publicUrl`. */
export async function createServingUpgrader(site: OpenedSite, readBook?: ReadBook): Promise<Upgrader> {
  return {
    ...(await upgraderOf(site)),
    page: async (file: SiteFile) => site.offload(upgradeToServe, { file, addresses: (await readBook?.())?.addresses }),
    revisionOfPage: async (file) => `${revisionOf(file)} ${(await readBook?.())?.revision}`,
  };
}
