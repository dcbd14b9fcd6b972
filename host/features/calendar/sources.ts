import { buffer } from 'node:stream/consumers';
import { createCache } from '../../../core/helpers/cache';
import { InputError } from '../../errors';
import { upTo } from '../../server/body';
import { fetchConfigured } from '../../server/fetch-configured';
import { findDataFile, listDataFolder, readDataFile } from '../../site/data-files';
import { revisionOf } from '../../site/files';
import type { OpenedSite } from '../../site/site';
import { decodeText } from '../../text/encoding';
import { oneLine } from '../../text/one-line';
import { type Calendar, parseCalendar } from './events';
import { joinSplitLetters } from './read-events';

const FOLDER = 'calendars';
const FILES_KEPT = 20;
const FRESH_MILLISECONDS = 10 * 60_000;
const RETRY_MILLISECONDS = 30_000;
const TIMEOUT_MILLISECONDS = 10_000;
const LARGEST_FEED_BYTES = 10_000_000;

const decodeCalendar = (bytes: Buffer) => decodeText(joinSplitLetters(bytes));
const warnAbout = (id: string) => (message: string) => console.warn(`porchlight: calendar ${id}: ${oneLine(message)}`);

async function download(url: string): Promise<string> {
  const response = await fetchConfigured(url, { signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) });
  if (!response.ok) throw new Error(`answered ${response.status}`);
  const pieces = (response.body ?? []) as unknown as AsyncIterable<Uint8Array>;
  return decodeCalendar(
    await buffer(upTo(LARGEST_FEED_BYTES, pieces, new Error(`is over ${LARGEST_FEED_BYTES} bytes`))),
  );
}

/** Once a feed has been read, visitors never wait for it again: the last good copy serves while it is refreshed. */
function followFeed(id: string, url: string): () => Promise<Calendar> {
  let lastGood: Calendar | undefined;
  let reading: Promise<Calendar>;
  let dueAt = 0;

  async function read() {
    dueAt = Date.now() + RETRY_MILLISECONDS;
    try {
      lastGood = parseCalendar(await download(url), warnAbout(id));
      dueAt = Date.now() + FRESH_MILLISECONDS;
    } catch (error) {
      // The address stays out of the log, since a private feed's holds its key.
      const message = `its feed ${(error as Error).message}`;
      if (!lastGood) throw new InputError(`calendar ${id}: ${oneLine(message)}`);
      warnAbout(id)(message);
    }
    return lastGood;
  }

  return async () => {
    if (Date.now() >= dueAt) reading = read();
    return lastGood ?? reading;
  };
}

/** The id comes from a request, so it only ever picks among the owner's feeds and files. */
export function createCalendarFinder(site: OpenedSite): (id: string) => Promise<Calendar | undefined> {
  const feeds = new Map(
    Object.entries(site.config.calendars).map(([id, { feed }]) => [id, feed && followFeed(id, feed)]),
  );
  const files = createCache<Calendar>(FILES_KEPT);

  return async (id) => {
    const readFeed = feeds.get(id);
    if (readFeed) return readFeed();
    const name = (await listDataFolder(site, FOLDER)).find((listed) => listed === `${id}.ics`);
    const file = name && (await findDataFile(site, `${FOLDER}/${name}`));
    if (!file) return undefined;
    return files.get(revisionOf(file), () =>
      readDataFile(file, (text) => parseCalendar(text, warnAbout(id)), decodeCalendar),
    );
  };
}
