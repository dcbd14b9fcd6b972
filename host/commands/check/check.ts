import { createCache } from '../../../core/helpers/cache';
import { browserSettings } from '../../config/schema';
import { InputError } from '../../errors';
import { createCollectionStore } from '../../features/listings/collections/store';
import { createAddressReader } from '../../pages/addresses/address-book';
import { contentOf, parseDocument } from '../../pages/html/document';
import { attribute, findAll } from '../../pages/html/query';
import { findOwnForms } from '../../pages/own-forms';
import { localBaseOf, visitCss, visitPage } from '../../pages/references';
import { findDeletedPictures, visitRemoteInCss, visitRemoteInPage, visitRemoteInText } from '../../pages/remote-files';
import { createSiteEdits } from '../../pages/site-edits';
import { readRuntimeFiles } from '../../pages/upgrade/runtime-files';
import { isDeviceScript } from '../../pages/upgrade/start-up-script';
import { createUpgrader } from '../../pages/upgrade/upgrader';
import { isPage, type OnWithheld, readText, type SiteFile } from '../../site/files';
import { explainMissingHome } from '../../site/misplacement';
import { findPage, pageKeyOf } from '../../site/pages';
import { type Redirects, readRedirects } from '../../site/redirects/redirects';
import { type OpenedSite, type SiteOptions, withSite } from '../../site/site';
import { createTargetFinder } from '../../site/targets';
import { textKindOf } from '../../site/text-kinds';
import { checkCanonicals, checkOldUrls, checkOwnSitemap, checkRedirects } from './addresses';
import { checkAutoReplies } from './auto-replies';
import { createCollectionChecker } from './collections';
import { checkForms } from './forms';
import { readOldUrls } from './old-urls';
import { createPublicPaths } from './public-paths';
import { createTally, type Note, type Report } from './report';
import { findSavings } from './savings';
import { checkScripts, type FindScriptError, syntaxErrorIn } from './scripts';
import { createServerFileFinder, SERVER_FILE_ADVICE } from './server-files';
import { remoteChecker, urlChecker } from './urls';
import { checkWidgets } from './widgets';

export interface CheckOptions extends SiteOptions {
  /** Sitemaps or lists of the addresses that the site had, each of which must still lead to a page. */
  oldUrls?: string | string[];
  onProgress?(pagesChecked: number): void;
}

const SCRIPTS_KEPT = 500;
const PRIVATE_ADVICE =
  'serve and build withhold it, but any other way to publish the folder gives out enquiries or settings. Move it out of the site.';
const NO_REDIRECTS: Redirects = { lines: [], spare: [], match: () => undefined };

/** Reads a site as the host would send it, so that what the upgrade mends is not reported. It makes no request. */
export const check = (options: CheckOptions) => withSite(options, (site) => checkSite(site, options));

async function checkSite(site: OpenedSite, { onProgress, oldUrls = [] }: CheckOptions): Promise<Report> {
  const lists = new Map<string, string[]>();
  for (const list of [oldUrls].flat()) lists.set(list, await readOldUrls(list));
  const settings = browserSettings(site.config);
  const unreplaced = new Set(Object.keys(site.config.replace ?? {}));
  const edits = createSiteEdits(site.config, (old) => unreplaced.delete(old));
  const upgrader = createUpgrader(site, await readRuntimeFiles(), undefined, edits);
  const book = await createAddressReader(site, site.config.publicUrl)();
  const publicPathOf = createPublicPaths(site, book);
  const tally = createTally();
  const noteFor = (sitePath: string) => tally.noteFor(sitePath, publicPathOf(sitePath));
  const noteIn = (source: string) => tally.noteFor(source, source);
  const redirects = await readRedirects(site).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    noteIn('the redirects')('bad-redirect', error.message, 'serve and build stop at this. Change the rule.');
    return NO_REDIRECTS;
  });
  const serverFiles = createServerFileFinder();
  const collections = createCollectionChecker(await createCollectionStore(site).names());
  const findTarget = createTargetFinder(site, (address) =>
    site.config.publicUrl ? book.pageAt(address)?.file : undefined,
  );
  const surroundings = {
    findTarget,
    redirects,
    publicPathOf,
    publicUrl: site.config.publicUrl,
    onUsed: serverFiles.noteUse,
  };
  const scriptErrors = createCache<string | undefined>(SCRIPTS_KEPT);
  const readScript = (file: SiteFile) => (isDeviceScript(file.path) ? upgrader.deviceScript(file) : readText(file));

  const findScriptError: FindScriptError = (sitePath, sourceType) =>
    scriptErrors.get(sitePath, async () => {
      const file = await findTarget({ path: sitePath, suffix: '' });
      return file && syntaxErrorIn(await readScript(file), sourceType);
    });

  async function checkPage(file: SiteFile, note: Note) {
    try {
      if (!file.size) throw new InputError('The file is empty. Export or save it again.');
      const document = parseDocument(await upgrader.page(file));
      checkWidgets(document, settings, note);
      checkAutoReplies(document, site.config, note);
      collections.checkPage(document, note);
      const ownForms = findOwnForms(document, file, site);
      await checkForms(ownForms, site, note);
      // Adding a page, which is the advice for a broken link, would not mend these.
      const actions = ownForms.map(({ element }) => attribute(element, 'action'));
      const checkUrl = urlChecker(localBaseOf(document, file.path)?.path ?? file.path, surroundings, note);
      await visitPage(document, async (url, kind) => (actions.includes(url) ? url : checkUrl(url, kind)));
      await visitRemoteInPage(document, remoteChecker(note));
      for (const { url } of findDeletedPictures(document)) await remoteChecker(note)(url);
      await checkScripts(document, file, findScriptError, note);
      for (const script of findAll(document, 'script')) serverFiles.noteNamesIn(contentOf(document, script));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note('unreadable-page', `/${file.path}`, error.message);
    }
  }

  async function checkOtherFile(file: SiteFile, note: Note) {
    await serverFiles.consider(file);
    if (unreplaced.size) await upgrader.replaced(file);
    const kind = await textKindOf(file);
    if (kind === 'css') {
      const css = await readText(file);
      await visitCss(css, urlChecker(file.path, surroundings, note));
      await visitRemoteInCss(css, remoteChecker(note));
    } else if (kind && (serverFiles.isUsed(file) || /^(_data\/|feed\/|blog\.rss$)/.test(file.path))) {
      const code = await readScript(file);
      await visitRemoteInText(code, remoteChecker(note));
      collections.checkCode(code, note);
      serverFiles.noteNamesIn(code);
    }
  }

  const pages: SiteFile[] = [];
  const others: SiteFile[] = [];
  const noteWithheld: OnWithheld = (sitePath, kind) =>
    noteFor(sitePath)('private-data', `${kind} /${sitePath}`, PRIVATE_ADVICE);
  for await (const file of site.files.walk(noteWithheld)) ((await isPage(file)) ? pages : others).push(file);
  const byKey = ({ path: one }: SiteFile, { path: other }: SiteFile) =>
    Number(pageKeyOf(one) > pageKeyOf(other)) - Number(pageKeyOf(one) < pageKeyOf(other));
  for (const [index, file] of pages.sort(byKey).entries()) {
    await checkPage(file, noteFor(file.path));
    onProgress?.(index + 1);
  }
  // After the pages, which say what scripts are in use.
  for (const file of others.sort(byKey)) await checkOtherFile(file, noteFor(file.path));

  const misplaced = (await findPage(site, '/')) ? undefined : await explainMissingHome(site.files);
  if (misplaced) noteIn(misplaced.subject)('misplaced-site', misplaced.subject, misplaced.advice);
  for (const name of serverFiles.unused()) noteFor(name)('server-file', `/${name}`, SERVER_FILE_ADVICE);
  for (const old of unreplaced) noteIn('replace')('unused-replace', old, 'Copy it from the page, without any tags.');
  const job = { site, book, redirects, noteFor, noteIn };
  checkCanonicals(job);
  await checkRedirects(job);
  await checkOwnSitemap(job);
  const followed = lists.size ? await checkOldUrls(job, lists) : undefined;
  const addresses = new Set(pages.map(({ path }) => pageKeyOf(path))).size;
  const savings = await findSavings(site, upgrader);
  return { ...tally.report({ pages: pages.length, addresses, oldUrls: followed }), ...(savings && { savings }) };
}
