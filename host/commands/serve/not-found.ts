import type { Context } from 'hono';
import { createCache } from '../../../core/helpers/cache';
import { parseDocument } from '../../pages/html/document';
import { findFirst } from '../../pages/html/query';
import { findOwnNotFoundPage, languageFoldersOf, writeNotFoundPage } from '../../pages/not-found';
import { visitPage } from '../../pages/references';
import type { Upgrader } from '../../pages/upgrade/upgrader';
import { DEVICE_HEADERS, deviceOf } from '../../server/device';
import { type PreparedText, prepareText, sendText } from '../../server/send-text';
import { contentTypeOf } from '../../site/file-names';
import { revisionOf, type SiteFile } from '../../site/files';
import { addressOfPage, resolveLink } from '../../site/pages';
import type { OpenedSite } from '../../site/site';
import { resolveLocalUrl, rootUrl } from '../../site/urls';

const PAGES_KEPT = 20;

export type SendNotFound = (context: Context, sitePath: string) => Promise<Response>;

/** Answers for what a site lacks: with its own page named 404, or else with ours, in the language of the address. */
export function createNotFoundSender(site: OpenedSite, upgrader: Upgrader): SendNotFound {
  const pages = createCache<PreparedText>(PAGES_KEPT);
  const prepareOurs = async (folder: string) => prepareText(await writeNotFoundPage(site, folder, rootUrl(folder)));

  /** The page is shown at any depth, where only URLs from the root can work. */
  async function prepare(file: SiteFile) {
    const document = parseDocument(await upgrader.page(file));
    const address = addressOfPage(site, file);
    const fromRoot = async (url: string, kind: string) =>
      (kind !== 'guess' && resolveLocalUrl(url, file.path) && resolveLink(url, address)) || url;
    if (!findFirst(document, 'base[href]')) await visitPage(document, fromRoot);
    return prepareText(document.edits.toString());
  }

  return async (context, sitePath) => {
    // Nobody reads the answer for a missing picture or script, and a page would only cost them its bytes.
    const isRead =
      context.req.header('accept')?.startsWith('text/html') || (contentTypeOf(sitePath) ?? 'text/html') === 'text/html';
    if (!isRead) return context.notFound();
    const folder = languageFoldersOf(site).find((each) => sitePath.startsWith(`/${each}`)) ?? '';
    const file = await findOwnNotFoundPage(site, folder, deviceOf(context.req));
    context.status(404);
    context.header('Content-Type', 'text/html; charset=utf-8');
    if (site.layout) context.header('Vary', DEVICE_HEADERS);
    return sendText(
      context,
      await (file ? pages.get(revisionOf(file), () => prepare(file)) : pages.get(folder, () => prepareOurs(folder))),
    );
  };
}
