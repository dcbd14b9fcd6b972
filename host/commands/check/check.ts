import { createCache } from '../../../core/helpers/cache';
import { browserSettings } from '../../config/schema';
import { InputError } from '../../errors';
import { parseDocument } from '../../pages/html/document';
import { attribute } from '../../pages/html/query';
import { findOwnForms } from '../../pages/own-forms';
import { localBaseOf, visitCss, visitPage } from '../../pages/references';
import { readRuntimeFiles } from '../../pages/upgrade/runtime-files';
import { isDeviceScript } from '../../pages/upgrade/start-up-script';
import { createUpgrader } from '../../pages/upgrade/upgrader';
import { isPage, type OnWithheld, readText, type SiteFile } from '../../site/files';
import { openSite, type SiteOptions } from '../../site/site';
import { createTargetFinder } from '../../site/targets';
import { checkAutoReplies } from './auto-replies';
import { checkForms } from './forms';
import { createTally, type Note, type Report } from './report';
import { checkScripts, type FindScriptError, syntaxErrorIn } from './scripts';
import { urlChecker } from './urls';
import { checkWidgets } from './widgets';

export interface CheckOptions extends SiteOptions {
  onProgress?(pagesChecked: number): void;
}

const SCRIPTS_KEPT = 500;
const PRIVATE_ADVICE =
  'serve and build withhold it, but any other way to publish the folder gives out enquiries or settings. Move it out of the site.';

/** Reads a site as the host would send it, so that what the upgrade mends is not reported. It makes no request. */
export async function check({ onProgress, ...options }: CheckOptions): Promise<Report> {
  const site = await openSite(options);
  const settings = browserSettings(site.config);
  const upgrader = createUpgrader(site, await readRuntimeFiles());
  const findTarget = createTargetFinder(site);
  const scriptErrors = createCache<string | undefined>(SCRIPTS_KEPT);
  const tally = createTally();
  let pages = 0;

  const findScriptError: FindScriptError = (sitePath, sourceType) =>
    scriptErrors.get(sitePath, async () => {
      const file = await site.files.find(sitePath);
      return (
        file &&
        syntaxErrorIn(await (isDeviceScript(sitePath) ? upgrader.deviceScript(file) : readText(file)), sourceType)
      );
    });

  async function checkPage(file: SiteFile, note: Note) {
    try {
      if (!file.size) throw new InputError('The file is empty. Export or save it again.');
      const document = parseDocument(await upgrader.page(file));
      checkWidgets(document, settings, note);
      checkAutoReplies(document, site.config, note);
      const ownForms = findOwnForms(document, file, site);
      await checkForms(ownForms, site, note);
      // Adding a page, which is the advice for a broken link, would not mend these.
      const actions = ownForms.map(({ element }) => attribute(element, 'action'));
      const checkUrl = urlChecker(localBaseOf(document, file.path)?.path ?? file.path, findTarget, note);
      await visitPage(document, async (url, kind) => (actions.includes(url) ? url : checkUrl(url, kind)));
      await checkScripts(document, file, findScriptError, note);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note('unreadable-page', `/${file.path}`, error.message);
    }
  }

  const noteWithheld: OnWithheld = (sitePath, kind) =>
    tally.noteFor(sitePath)('private-data', `${kind} /${sitePath}`, PRIVATE_ADVICE);

  for await (const file of site.files.walk(noteWithheld)) {
    const note = tally.noteFor(file.path);
    if (await isPage(file)) {
      await checkPage(file, note);
      pages++;
      onProgress?.(pages);
    } else if (file.path.endsWith('.css')) {
      await visitCss(await readText(file), urlChecker(file.path, findTarget, note));
    }
  }
  return tally.report(pages);
}
