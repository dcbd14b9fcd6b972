// Finds what a site asks other servers for.
import { FITTING_WIDTHS, fittingVariant, multisizedPath } from '../../../adapters/platform/image-paths';
import { InputError } from '../../errors';
import { parseDocument } from '../../pages/html/document';
import { findAll } from '../../pages/html/query';
import { type RemoteVisitor, visitRemoteInCss, visitRemoteInPage, visitRemoteInText } from '../../pages/remote-files';
import { readRuntimeFiles } from '../../pages/upgrade/runtime-files';
import { isDeviceScript } from '../../pages/upgrade/start-up-script';
import { createUpgrader } from '../../pages/upgrade/upgrader';
import { readText } from '../../site/files';
import type { OpenedSite } from '../../site/site';
import { textKindOf } from '../../site/text-kinds';
import { isSized } from './local-names';
import type { IsAllowed } from './sources';

/** By address, each with the addresses of its other widths where a script picks among them. */
export type Wanted = Map<string, string[] | undefined>;

const IN_GALLERIES = ':is(.dmPhotoGallery, .photoGalleryThumbs) :is(img, a)';
const OLDER_SIZES = ['thumbnail', 'mobile', 'tablet', 'desktop'] as const;

/** Reads the site as the host would send it, so that the builder's runtime, which it drops, is not fetched. */
export async function survey(
  site: OpenedSite,
  isAllowed: IsAllowed,
  onPage?: (pages: number) => void,
): Promise<Wanted> {
  // Held-back tags, and the config's own edits, would hide or add URLs.
  const config = { ...site.config, consent: undefined, replace: undefined, inject: undefined };
  const upgrader = createUpgrader({ ...site, config }, await readRuntimeFiles());
  const wanted: Wanted = new Map();
  let usesOlderSizes = false;
  let pages = 0;

  const noteWith =
    (widthsOf?: (href: string) => string[]): RemoteVisitor =>
    async (url) => {
      if (isAllowed(url))
        wanted.set(url.href, wanted.get(url.href) ?? (isSized(url) ? widthsOf?.(url.href) : undefined));
      return undefined;
    };
  const note = noteWith();
  const noteWithWidths = noteWith((href) => FITTING_WIDTHS.map((width) => fittingVariant(href, width)));

  for await (const file of site.files.walk()) {
    const kind = await textKindOf(file);
    if (!kind) continue;
    try {
      const read = kind === 'page' ? upgrader.page : isDeviceScript(file.path) ? upgrader.deviceScript : readText;
      const text = await read(file);
      usesOlderSizes ||= text.includes('.getMultisizedPath(');
      if (kind === 'css') await visitRemoteInCss(text, note);
      else if (kind === 'text') await visitRemoteInText(text, note);
      else {
        const document = parseDocument(text);
        await visitRemoteInPage(document, note);
        await visitRemoteInPage({ ...document, elements: findAll(document, IN_GALLERIES) }, noteWithWidths);
        onPage?.(++pages);
      }
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`${error.message}. List it in exclude to go on without it`)
        : error;
    }
  }

  // An owner's script may ask for these widths of any picture that keeps the builder's folder.
  for (const [href, widths] of usesOlderSizes ? wanted : [])
    widths?.push(...OLDER_SIZES.map((size) => multisizedPath(href, size)));
  return wanted;
}
