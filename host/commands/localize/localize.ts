import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { DEFAULT_DATA_FOLDER } from '../../config/data-folder';
import { CONFIG_FILE_NAME } from '../../config/read';
import { InputError } from '../../errors';
import { parseDocument, replaceElement, setAttribute } from '../../pages/html/document';
import { attribute, findAll } from '../../pages/html/query';
import {
  findDeletedPictures,
  type RemoteVisitor,
  remoteUrlOf,
  visitRemoteInCss,
  visitRemoteInPage,
  visitRemoteInText,
} from '../../pages/remote-files';
import { correctCharset } from '../../pages/upgrade/head';
import { isBuildersTracker } from '../../site/builders-hosts';
import { isAtOrBelow, readText, type SiteFile } from '../../site/files';
import { LIMITS } from '../../site/limits';
import { type OpenedSite, type SiteOptions, withSite } from '../../site/site';
import { textKindOf } from '../../site/text-kinds';
import { relativeUrl, rootUrl } from '../../site/urls';
import { type Output, openOutput } from '../output';
import { type Copy, type Failure, fetchCopies, visitCopy } from './copies';
import { createDownloader } from './download';
import { COPIES_FOLDER } from './local-names';
import { fingerprintOf, RECORD, refuseEditedCopy } from './record';
import { createAllowList, createLocator, type IsAllowed } from './sources';
import { survey } from './survey';

export interface LocalizeOptions extends SiteOptions {
  /** A new or empty folder, or one that `localize` wrote before and that has not been edited since. */
  out: string;
  /** Further hosts to copy from. */
  also?: string[];
  googleFonts?: boolean;
  /** Asks `{mirror}/{host}/{path}` for every file, and contacts no other server. */
  mirror?: string;
  /** Write the copy even if some files could not be fetched. Their URLs stay as they are. */
  partial?: boolean;
  /** How many seconds a server may be silent. Default 30. */
  timeout?: number;
  /** The largest file. Default 200. */
  maxMegabytes?: number;
  onRead?(pagesRead: number): void;
  onProgress?(filesDone: number, files: number): void;
}

export interface LocalizeSummary {
  /** False if a failure left `out` as it was. */
  isWritten: boolean;
  /** The files that were copied from other servers, and their size. */
  files: number;
  bytes: number;
  failed: Failure[];
}

const NO_TRACKER = `${COPIES_FOLDER}/empty.js`;
/** The copy is a site to go on working with, so it keeps what is never published but says how to publish it. */
const SETTINGS_FILES = [CONFIG_FILE_NAME, '.htaccess'];

function readNumber(value: number, flag: string, most: number): number {
  if (!(value > 0 && value <= most)) throw new InputError(`${flag} takes a number above 0, and up to ${most}`);
  return value;
}

/** A file's text with its URLs moved. Nothing if none has moved, so that the file keeps its bytes. */
async function rewrite(
  file: SiteFile,
  move: RemoteVisitor,
  isAllowed: IsAllowed,
): Promise<string | Buffer | undefined> {
  const kind = await textKindOf(file);
  if (!kind) return undefined;
  // A spreadsheet keeps its encoding, which the config names. Read byte by byte, its plain URLs are still found.
  const encoding = file.path.endsWith('.csv') ? 'latin1' : undefined;
  const text = encoding ? await readFile(file.location, encoding) : await readText(file);
  if (kind !== 'page') {
    const moved = await (kind === 'css' ? visitRemoteInCss : visitRemoteInText)(text, move);
    return moved === text ? undefined : Buffer.from(moved, encoding);
  }
  const document = parseDocument(text);
  await visitRemoteInPage(document, move);
  for (const hint of findAll(document, 'link:is([rel=preconnect], [rel=dns-prefetch])')) {
    const url = remoteUrlOf(attribute(hint, 'href') ?? '');
    if (url && isAllowed(url)) replaceElement(document, hint, '');
  }
  for (const { element } of findDeletedPictures(document)) setAttribute(document, element, 'src', 'data:,');
  // A style sheet's copy has other URLs in it, and so another hash.
  for (const tag of findAll(document, ':is(link, script)[integrity]')) {
    const url = remoteUrlOf(attribute(tag, 'href') ?? attribute(tag, 'src') ?? '');
    if (url && (await move(url))) setAttribute(document, tag, 'integrity', '');
  }
  if (!document.edits.hasChanged()) return undefined;
  correctCharset(document);
  return document.edits.toString();
}

async function writeCopies(copies: Map<string, Copy>, output: Output) {
  for (const copy of copies.values()) {
    // A script's URLs start from the page that runs it. What was not copied is still found on its own server.
    const text = await visitCopy(copy, async ({ href }) => {
      const name = copies.get(href)?.name;
      if (/\.js(on)?$/.test(copy.name)) return name && rootUrl(name);
      return name ? relativeUrl(name, copy.name) : href;
    });
    await (text === undefined ? output.copy(copy.name, copy.location) : output.write(copy.name, text));
  }
}

/** Writes a copy of a site that holds the files which it loaded from the builder's servers. */
export const localize = (options: LocalizeOptions) => withSite(options, (site) => localizeSite(site, options));

async function localizeSite(
  site: OpenedSite,
  {
    out,
    also = [],
    googleFonts = false,
    mirror,
    partial,
    timeout = 30,
    maxMegabytes = 200,
    onRead,
    onProgress,
    ...options
  }: LocalizeOptions,
): Promise<LocalizeSummary> {
  const isAllowed = createAllowList(also, googleFonts);
  const limits = {
    timeoutSeconds: readNumber(timeout, '--timeout', 3600),
    fileBytes: readNumber(maxMegabytes, '--max-megabytes', LIMITS.unzippedBytes / 1e6) * 1e6,
    totalBytes: LIMITS.unzippedBytes,
  };
  const locate = createLocator(mirror);
  const folder = path.resolve(options.data ?? DEFAULT_DATA_FOLDER, 'downloads');
  if ([site.files.root, path.resolve(out)].some((place) => isAtOrBelow(folder, place)))
    throw new InputError(`Downloads would be kept in ${folder}; choose a place outside the site and --out with --data`);
  await refuseEditedCopy(out);
  const output = await openOutput(out, options.site, { marker: RECORD, name: 'copy by localize' });

  try {
    const wanted = await survey(site, isAllowed, onRead);
    const download = await createDownloader({ folder, isAllowed, locate, ...limits });
    const { copies, failures } = await fetchCopies({ wanted, isAllowed, download, onProgress });
    const bytes = [...copies.values()].reduce((sum, { size }) => sum + size, 0);
    const summary = { files: copies.size, bytes, failed: failures };
    if (!partial && failures.some(({ isGone }) => !isGone)) {
      output.discard();
      return { ...summary, isWritten: false };
    }

    const move: RemoteVisitor = async (url) => {
      // The page goes on queueing its calls, and nothing comes to send them.
      if (isBuildersTracker(url)) await output.write(NO_TRACKER, '');
      const name = isBuildersTracker(url) ? NO_TRACKER : copies.get(url.href)?.name;
      return name && rootUrl(name);
    };
    await writeCopies(copies, output);
    for await (const file of site.files.walk()) {
      const content = await rewrite(file, move, isAllowed);
      await (content === undefined ? output.copy(file.path, file.location) : output.write(file.path, content));
    }
    for (const name of SETTINGS_FILES) {
      const location = [out, site.files.root].map((place) => path.join(place, name)).find(existsSync);
      if (location) await output.copy(name, location);
    }
    await output.write(RECORD, await fingerprintOf(output.locate('')));
    await output.publish();
    return { ...summary, isWritten: true };
  } catch (error) {
    output.discard();
    throw error;
  }
}
