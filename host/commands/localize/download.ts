import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { access, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';
import { setTimeout as sleep } from 'node:timers/promises';
import { version } from '../../../package.json';
import { InputError } from '../../errors';
import { inMegabytes } from '../../site/limits';
import type { IsAllowed } from './sources';

export interface Download {
  location: string;
  /** After any redirects. A style sheet's own URLs start from here. */
  url: string;
  type: string;
  size: number;
}

/** `isGone`: the server says that there is no such file, so the site does without it already. */
export class DownloadError extends Error {
  constructor(
    message: string,
    readonly outcome: { isGone?: boolean; retryAfterSeconds?: number; isHostsFault?: boolean } = {},
  ) {
    super(message);
  }
}

export interface DownloadSettings {
  /** Keeps each finished file, so that the next run need not ask for it. */
  folder: string;
  isAllowed: IsAllowed;
  locate(url: URL): string;
  timeoutSeconds: number;
  fileBytes: number;
  totalBytes: number;
}

const MOST_REDIRECTS = 5;
const MOST_TRIES = 3;
const LONGEST_WAIT_SECONDS = 30;
/** A file that trickles in may take this many times the wait for a server that says nothing. */
const TIMEOUTS_FOR_A_FILE = 20;
const FAILURES_BEFORE_GIVING_UP = 8;
const LOOKS_LIKE_A_PAGE = /^\s*(<!--.*?-->\s*)*<(!doctype\s+html|html|head|body)\b/is;

const HEADERS = {
  // Font services send WOFF2 only to a browser that they know.
  'User-Agent': `Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Safari/537.36 Porchlight/${version}`,
  Accept: '*/*',
};

function refusalOf({ status, headers }: Response): DownloadError {
  const isBusy = status === 429 || status >= 500;
  return new DownloadError(`the server answered ${status}`, {
    isGone: status === 404 || status === 410,
    isHostsFault: isBusy,
    retryAfterSeconds: isBusy ? Number(headers.get('retry-after') ?? Number.NaN) : undefined,
  });
}

export async function createDownloader(settings: DownloadSettings): Promise<(url: URL) => Promise<Download>> {
  const { folder, isAllowed, locate, timeoutSeconds, fileBytes, totalBytes } = settings;
  await mkdir(folder, { recursive: true }).catch(({ code }) => {
    throw new InputError(`Cannot keep downloads in ${folder} (${code})`);
  });
  const failuresInARow = new Map<string, number>();
  let bytesSoFar = 0;

  /** Each redirect is followed here, so that its host is checked before it is asked. */
  async function request(first: URL, signal: AbortSignal) {
    let url = first;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      if (!isAllowed(url))
        throw new DownloadError(`it redirects to ${url.host || url.protocol}, which was not named with --also`);
      const response = await fetch(locate(url), { headers: HEADERS, redirect: 'manual', signal });
      if (response.status === 200) return { url, response };
      await response.body?.cancel();
      const location = response.status < 400 && response.headers.get('location');
      const next = location && URL.parse(location, url);
      if (!next) throw refusalOf(response);
      url = next;
    }
    throw new DownloadError(`it redirects more than ${MOST_REDIRECTS} times`);
  }

  async function fetchInto(first: URL, partial: string): Promise<Omit<Download, 'location'>> {
    const controller = new AbortController();
    const abortAfter = (seconds: number, message: string) =>
      setTimeout(() => controller.abort(new DownloadError(message, { isHostsFault: true })), seconds * 1000);
    const longest = timeoutSeconds * TIMEOUTS_FOR_A_FILE;
    const silence = abortAfter(timeoutSeconds, `the server sent nothing for ${timeoutSeconds} s`);
    const deadline = abortAfter(longest, `it had not ended after ${longest} s`);
    const tooLarge = new DownloadError(`it is over ${inMegabytes(fileBytes)}, which --max-megabytes can raise`);
    const isPage = new DownloadError('the server answered with a web page, not with the file');
    let size = 0;

    async function* bounded(body: AsyncIterable<Uint8Array>) {
      for await (const chunk of body) {
        silence.refresh();
        if (!size && LOOKS_LIKE_A_PAGE.test(Buffer.from(chunk.subarray(0, 1024)).toString())) throw isPage;
        size += chunk.length;
        bytesSoFar += chunk.length;
        if (size > fileBytes) throw tooLarge;
        if (bytesSoFar > totalBytes)
          throw new InputError(`The downloads are past the limit of ${inMegabytes(totalBytes)} for one run`);
        yield chunk;
      }
    }

    try {
      const { url, response } = await request(first, controller.signal);
      const type = response.headers.get('content-type')?.split(';')[0]?.trim().toLowerCase() ?? '';
      if (type === 'text/html') throw isPage;
      if (Number(response.headers.get('content-length')) > fileBytes) throw tooLarge;
      await pipeline(bounded(Readable.fromWeb(response.body as ReadableStream)), createWriteStream(partial));
      if (!size && !/css|javascript/.test(type)) throw new DownloadError('the server sent an empty file');
      return { url: url.href, type, size };
    } catch (error) {
      if (error instanceof DownloadError || error instanceof InputError) throw error;
      const { code, syscall, cause } = error as NodeJS.ErrnoException & { cause?: NodeJS.ErrnoException };
      if (syscall) throw new InputError(`Cannot keep downloads in ${folder} (${code})`);
      const reason = `the connection failed (${cause?.code ?? cause?.message ?? code})`;
      throw new DownloadError(reason, { isHostsFault: true, retryAfterSeconds: Number.NaN });
    } finally {
      clearTimeout(silence);
      clearTimeout(deadline);
      controller.abort();
    }
  }

  async function fetchPatiently(url: URL, partial: string) {
    for (let tries = 1; ; tries++) {
      const failures = failuresInARow.get(url.host) ?? 0;
      if (failures >= FAILURES_BEFORE_GIVING_UP)
        throw new DownloadError(`not asked for, since ${url.host} keeps failing`);
      try {
        const fetched = await fetchInto(url, partial);
        failuresInARow.delete(url.host);
        return fetched;
      } catch (error) {
        const { retryAfterSeconds: asked, isHostsFault } =
          error instanceof DownloadError ? error.outcome : ({} as DownloadError['outcome']);
        const wait = Number.isNaN(asked) ? tries : asked;
        if (wait === undefined || wait > LONGEST_WAIT_SECONDS || tries === MOST_TRIES) {
          if (isHostsFault) failuresInARow.set(url.host, (failuresInARow.get(url.host) ?? 0) + 1);
          throw error;
        }
        await sleep(wait * 1000);
      }
    }
  }

  return async (url) => {
    const location = path.join(folder, createHash('sha256').update(locate(url)).digest('hex').slice(0, 32));
    // The record is written last, so a file that has one is whole.
    const kept = await Promise.all([readFile(`${location}.json`, 'utf8').then(JSON.parse), access(location)]).catch(
      () => undefined,
    );
    if (kept) return { ...kept[0], location };

    const partial = `${location}.${randomUUID()}.partial`;
    try {
      const fetched = await fetchPatiently(url, partial);
      await rename(partial, location);
      await writeFile(`${location}.json`, JSON.stringify(fetched));
      return { ...fetched, location };
    } finally {
      await rm(partial, { force: true });
    }
  };
}
