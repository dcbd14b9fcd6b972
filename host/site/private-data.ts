// Recognises the host's own data and settings, wherever in a site someone has left them or a copy of them.
import { open, readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { createCache } from '../../core/helpers/cache';
import { zipHolds } from './zip';

export type PrivateKind = 'data folder' | 'database' | 'copy of the config' | 'zip with data or config';

const VERDICTS_KEPT = 10_000;
/** The schema is at the start of the file. */
const SNIFFED_BYTES = 65_536;
/** Its journals too, which may be all that holds the latest messages. */
const DATABASE_NAME = /porchlight.*\.sqlite/i;
const MAY_BE_DATABASE = /\.(sqlite3?|db3?|bak|backup|old|orig)\b/i;
const CONFIG_NAME = /porchlight\.config\b|porchlight\b.*\.config\.json/i;

/** The names that editors, file managers and people give to copies of a file. */
function copiesOf(file: string): RegExp {
  const { name, ext } = path.parse(file);
  const [stem, extension] = [name, ext].map((part) => part.replace(/[^\w]/g, '\\$&'));
  const mark = String.raw`( - .+| copy.*| \d+| ?\(\d+\)|[._-](bak|backup|old|orig|copy|\d[\d-]*))`;
  return new RegExp(`^(copy.* of |#)?${stem}(${mark}?${extension}([ .~#_-].*)?|\\.(bak|backup|old|orig))$`, 'i');
}

/** A database under a name of someone's own is ours if it has our table. */
async function isOurDatabase(location: string): Promise<boolean> {
  const name = path.basename(location);
  if (DATABASE_NAME.test(name)) return true;
  if (!MAY_BE_DATABASE.test(name) || !(await stat(location).catch(() => undefined))?.isFile()) return false;
  const handle = await open(location).catch(() => undefined);
  if (!handle) return false;
  const { buffer } = await handle.read(Buffer.alloc(SNIFFED_BYTES)).finally(() => handle.close());
  return buffer.indexOf('SQLite format 3') === 0 && buffer.includes('submissions') && buffer.includes('fingerprint');
}

async function holdsDatabase(folder: string): Promise<boolean> {
  for (const name of await readdir(folder).catch(() => []))
    if (await isOurDatabase(path.join(folder, name))) return true;
  return false;
}

const hasPrivateName = (member: string) =>
  [DATABASE_NAME, CONFIG_NAME].some((name) => name.test(path.posix.basename(member)));

const holdsPrivateData = (zip: string) => zipHolds(zip, hasPrivateName).catch(() => false);

/** Says what keeps a place below `root` private, if it or a folder above it is. Links must have been resolved. */
export function createPrivacyCheck(
  root: string,
  configFile?: string,
): (location: string) => Promise<PrivateKind | undefined> {
  const verdicts = createCache<boolean>(VERDICTS_KEPT);
  const configCopies = configFile && copiesOf(configFile);

  /** A folder's time changes when a file comes into it, so data that is copied in while serving is noticed. */
  async function judge(location: string, test: (location: string) => Promise<boolean>) {
    const stats = await stat(location, { bigint: true }).catch(() => undefined);
    return verdicts.get(`${location} ${stats?.ctimeNs} ${stats?.size}`, () => test(location));
  }

  async function kindOf(location: string, isFolder: boolean): Promise<PrivateKind | undefined> {
    const { dir, base } = path.parse(location);
    if (isFolder) {
      // The site's own folder cannot be withheld whole, so there the uploads go by their name.
      const isUploads = dir === root && base === 'uploads' && (await judge(root, holdsDatabase));
      return isUploads || (await judge(location, holdsDatabase)) ? 'data folder' : undefined;
    }
    if (CONFIG_NAME.test(base) || (configCopies && dir === path.dirname(configFile) && configCopies.test(base)))
      return 'copy of the config';
    if (/\.zip$/i.test(base)) return (await judge(location, holdsPrivateData)) ? 'zip with data or config' : undefined;
    if (dir !== root) return undefined;
    return (await isOurDatabase(location.replace(/-(wal|shm|journal)$/, ''))) ? 'database' : undefined;
  }

  return async (location) => {
    const isFolder = !!(await stat(location).catch(() => undefined))?.isDirectory();
    const places: Promise<PrivateKind | undefined>[] = [];
    for (let place = location; place.length > root.length; place = path.dirname(place)) {
      places.unshift(kindOf(place, isFolder || place !== location));
    }
    return (await Promise.all(places)).find(Boolean);
  };
}
