// Fetches what a site wants, and all that those files name in turn.
import { readFile } from 'node:fs/promises';
import pMap from 'p-map';
import { InputError } from '../../errors';
import {
  type RemoteVisitor,
  visitRemoteInCss,
  visitRemoteInPlaylist,
  visitRemoteInText,
} from '../../pages/remote-files';
import { inMegabytes, LIMITS } from '../../site/limits';
import { decodeText } from '../../text/encoding';
import { type Download, DownloadError } from './download';
import { localNameOf } from './local-names';
import type { IsAllowed } from './sources';
import type { Wanted } from './survey';

export interface Copy extends Download {
  /** From the site's root. */
  name: string;
}

export interface Failure {
  url: string;
  reason: string;
  /** The server says that there is no such file, so the site does without it already. */
  isGone: boolean;
}

/** Few enough to be a light load on any one server. */
const DOWNLOADS_AT_ONCE = 4;
const MOST_FILES = 100_000;
/** A style sheet that imports another, which names a font, is three deep. */
const MOST_DEPTH = 5;

/** Gives a copy's text with its own URLs visited. Nothing for a kind of file that has none. */
export async function visitCopy(
  { name, location, url, size }: Copy,
  visit: RemoteVisitor,
): Promise<string | undefined> {
  const ending = /\.(css|m3u8|js|json)$/.exec(name)?.[1];
  if (!ending) return undefined;
  if (size > LIMITS.pageBytes) throw new DownloadError(`it is text of over ${inMegabytes(LIMITS.pageBytes)}`);
  const text = decodeText(await readFile(location));
  if (ending === 'css') return visitRemoteInCss(text, visit, new URL(url));
  return ending === 'm3u8' ? visitRemoteInPlaylist(text, visit, new URL(url)) : visitRemoteInText(text, visit);
}

interface Job {
  wanted: Wanted;
  isAllowed: IsAllowed;
  download(url: URL): Promise<Download>;
  onProgress?(done: number, files: number): void;
}

export async function fetchCopies({ wanted, isAllowed, download, onProgress }: Job) {
  const copies = new Map<string, Copy>();
  const failures = new Map<string, Failure>();
  const variants = new Set([...wanted].flatMap(([href, widths]) => (widths ? [href, ...widths] : [])));
  const known = new Set([...wanted.keys(), ...variants]);
  let next = [...known];

  const note: RemoteVisitor = async (url) => {
    if (isAllowed(url) && !known.has(url.href)) next.push(url.href);
    if (isAllowed(url)) known.add(url.href);
    return undefined;
  };

  async function fetchOne(href: string, depth: number) {
    try {
      if (known.size > MOST_FILES)
        throw new InputError(`The site names more than ${MOST_FILES} files on other servers`);
      if (depth > MOST_DEPTH) throw new DownloadError(`files name each other more than ${MOST_DEPTH} deep`);
      const fetched = await download(new URL(href));
      const copy = { ...fetched, name: localNameOf(new URL(href), fetched.type, variants.has(href)) };
      await visitCopy(copy, note);
      copies.set(href, copy);
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      failures.set(href, { url: href, reason: error.message, isGone: !!error.outcome.isGone });
    }
    onProgress?.(copies.size + failures.size, known.size);
  }

  for (let depth = 1; next.length; depth++) {
    const round = next;
    next = [];
    await pMap(round, (href) => fetchOne(href, depth), { concurrency: DOWNLOADS_AT_ONCE });
  }

  // Where the server makes no smaller picture, the one that the page names stands in, so that no request fails.
  for (const [href, widths = []] of wanted) {
    const copy = copies.get(href);
    for (const width of widths.filter((each) => failures.get(each)?.isGone && !wanted.has(each))) {
      failures.delete(width);
      if (copy) copies.set(width, { ...copy, name: localNameOf(new URL(width), copy.type, true) });
    }
  }
  return { copies, failures: [...failures.values()].sort((a, b) => (a.url < b.url ? -1 : 1)) };
}
