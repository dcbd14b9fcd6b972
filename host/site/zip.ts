import { isUtf8 } from 'node:buffer';
import { on } from 'node:events';
import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { InputError } from '../errors';
import { makeTemporaryFolder, removeTemporaryFolder } from '../temporary-folders';
import { inMegabytes, LIMITS } from './limits';

interface Member {
  entry: Entry;
  segments: string[];
}

const UTF_8_FLAG = 0x800;
const FILE_TYPE_MASK = 0o170000;
const SYMBOLIC_LINK = 0o120000;
const LITTER = /^(__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini)$/;

function nameOf(entry: Entry): string {
  // macOS and Linux write UTF-8 without saying so.
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF_8_FLAG : 0);
  return yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
}

/** Reads the zip's index alone, so that a zip past a limit is refused before anything is written. */
async function listMembers(zip: ZipFile): Promise<Member[]> {
  if (zip.entryCount > LIMITS.zipEntries)
    throw new Error(`it has ${zip.entryCount} entries, and the limit is ${LIMITS.zipEntries}`);
  const members: Member[] = [];
  let bytes = 0;
  for await (const entry of entriesOf(zip)) {
    const name = nameOf(entry);
    const segments = name.split('/').filter((segment) => segment && segment !== '.');
    if (segments.includes('..') || /^[a-z]:/i.test(name))
      throw new Error(`${JSON.stringify(name)} points outside its folder`);
    if (entry.isEncrypted()) throw new Error('it is protected by a password');
    if (segments.length > LIMITS.folderDepth) throw new Error(`its folders nest more than ${LIMITS.folderDepth} deep`);
    bytes += entry.uncompressedSize;
    if (bytes > LIMITS.unzippedBytes) throw new Error(`it unpacks to more than ${inMegabytes(LIMITS.unzippedBytes)}`);

    const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE_MASK) === SYMBOLIC_LINK;
    const isWanted =
      segments.length && !name.endsWith('/') && !isLink && !segments.some((segment) => LITTER.test(segment));
    if (isWanted) members.push({ entry, segments });
  }
  return members;
}

/** How many folders wrap the whole site, as zipping a folder and not its content leaves. */
function wrappingDepth(members: Member[]): number {
  for (let depth = 0; ; depth++) {
    const folder = members[0]?.segments[depth];
    const wrapsAll = members.every(({ segments }) => segments.length > depth + 1 && segments[depth] === folder);
    if (!folder || folder === 'Pages' || !wrapsAll) return depth;
  }
}

const openZip = (file: string) =>
  promisify<string, yauzl.Options, ZipFile>(yauzl.open)(file, {
    lazyEntries: true,
    decodeStrings: false,
    autoClose: false,
  });

async function* entriesOf(zip: ZipFile): AsyncGenerator<Entry> {
  const entries = on(zip, 'entry', { close: ['end'] }) as AsyncIterable<[Entry]>;
  zip.readEntry();
  for await (const [entry] of entries) {
    yield entry;
    zip.readEntry();
  }
}

/** Whether any member's path passes a test. Only the index is read. */
export async function zipHolds(file: string, test: (name: string) => boolean): Promise<boolean> {
  const zip = await openZip(file);
  try {
    for await (const entry of entriesOf(zip)) if (test(nameOf(entry))) return true;
    return false;
  } finally {
    zip.close();
  }
}

/** Unpacks a site into a temporary folder. Links in the zip are left out. */
export async function unzipSite(file: string): Promise<string> {
  const folder = makeTemporaryFolder();
  let zip: ZipFile | undefined;
  try {
    zip = await openZip(file);
    const members = await listMembers(zip);
    const depth = wrappingDepth(members);
    // yauzl fails a stream that outgrows its declared size, so the total above holds.
    const read = promisify<Entry, Readable>(zip.openReadStream.bind(zip));
    for (const { entry, segments } of members) {
      const target = path.join(folder, ...segments.slice(depth));
      await mkdir(path.dirname(target), { recursive: true });
      await pipeline(await read(entry), createWriteStream(target));
    }
    return folder;
  } catch (error) {
    removeTemporaryFolder(folder);
    const cause = zip ? (error as Error).message : 'it is not a zip, or it is cut short. Give a folder or a whole zip';
    throw new InputError(`Cannot read ${file}: ${cause}`);
  } finally {
    zip?.close();
  }
}
