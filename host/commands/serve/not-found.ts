import type { Context } from 'hono';
import { findOwnNotFoundPage, languageFoldersOf, writeNotFoundPage } from '../../pages/not-found';
import type { Upgrader } from '../../pages/upgrade/upgrader';
import { DEVICE_HEADERS, deviceOf } from '../../server/device';
import { createTextCache, prepareText, sendText } from '../../server/send-text';
import { contentTypeOf } from '../../site/file-names';
import { revisionOf, type SiteFile } from '../../site/files';
import type { OpenedSite } from '../../site/site';
import { rootUrl } from '../../site/urls';
import { pointFromRoot } from './served-pages';

export type SendNotFound = (context: Context, sitePath: string) => Promise<Response>;

/** Answers for what a site lacks: with its own page named 404, or else with ours, in the language of the address. */
export function createNotFoundSender(site: OpenedSite, upgrader: Upgrader): SendNotFound {
  const pages = createTextCache();
  const prepareOurs = async (folder: string) => prepareText(await writeNotFoundPage(site, folder, rootUrl(folder)));
  const prepare = async (file: SiteFile) =>
    prepareText(await site.offload(pointFromRoot, { file, text: await upgrader.page(file) }));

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
