import { readFile } from 'node:fs/promises';
import type { Context } from 'hono';
import { isDeviceScript } from '../../pages/upgrade/start-up-script';
import type { Upgrader } from '../../pages/upgrade/upgrader';
import { sendFile } from '../../server/send-file';
import { createTextCache, prepareText, sendText } from '../../server/send-text';
import { contentTypeOf, extensionOf } from '../../site/file-names';
import { isPage, readText, revisionOf, type SiteFile } from '../../site/files';

const LARGEST_COMPRESSED_BYTES = 4_000_000;
const COMPRESSIBLE = /^text\/|json|xml|javascript|mpegurl|font\/(ttf|otf)/;

export type SendContent = (context: Context, file: SiteFile) => Promise<Response>;

/** Sends any file in the way that suits it: upgraded, compressed or streamed. */
export function createContentSender(upgrader: Upgrader): SendContent {
  const texts = createTextCache();

  return async (context, file) => {
    const send = async (
      type: string,
      read: (file: SiteFile) => Promise<string | Buffer>,
      revision = revisionOf(file),
    ) => {
      context.header('Content-Type', type);
      return sendText(context, await texts.get(revision, async () => prepareText(await read(file))));
    };

    if (await isPage(file)) return send('text/html; charset=utf-8', upgrader.page, await upgrader.revisionOfPage(file));
    if (isDeviceScript(file.path)) return send('text/javascript; charset=utf-8', upgrader.deviceScript);

    // Browsers save a web font's style sheet with no extension, and ignore it under any other type.
    const isSavedStyleSheet = !extensionOf(file.path) && context.req.header('accept')?.startsWith('text/css');
    const type = isSavedStyleSheet ? 'text/css' : (contentTypeOf(file.path) ?? 'application/octet-stream');
    if (!COMPRESSIBLE.test(type) || file.size > LARGEST_COMPRESSED_BYTES || context.req.header('range')) {
      context.header('Content-Type', type);
      return sendFile(context, file);
    }
    const orReplaced = (read: (file: SiteFile) => Promise<string | Buffer>) => async () =>
      (await upgrader.replaced(file)) ?? read(file);
    // Style sheets and scripts are read in their page's encoding, which is now UTF-8.
    if (/css|javascript/.test(type))
      return send(`${type}; charset=utf-8`, type === 'text/css' ? upgrader.styleSheet : orReplaced(readText));
    return send(
      type,
      orReplaced(({ location }) => readFile(location)),
    );
  };
}
