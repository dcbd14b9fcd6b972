import { open, readdir, readFile, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import ignore from 'ignore';
import { createCache } from '../../core/helpers/cache';
import { CONFIG_FILE_NAME } from '../config/read';
import { InputError } from '../errors';
import { decodeText } from '../text/encoding';
import { extensionOf } from './file-names';
import { LIMITS } from './limits';
import { createPrivacyCheck, type PrivateKind } from './private-data';

export interface SiteFile {
  /** From the site's root, with forward slashes and no leading one. Accents are composed. */
  path: string;
  /** On disk, with links resolved. */
  location: string;
  size: number;
  modified: Date;
}

/** Hears of private data that is left out. Dotfiles and the config in use are not told of: they belong there. */
export type OnWithheld = (sitePath: string, kind: PrivateKind) => void;

/** The files of a site that may be shown to anyone. Nothing else can be reached through this. */
export interface SiteFiles {
  root: string;
  /** What `openFiles` takes to open the same again. */
  opening: Parameters<typeof openFiles>;
  find(sitePath: string): Promise<SiteFile | undefined>;
  /** A path in the upper and lower case and the Unicode form that it has on disk, as far as it is there. */
  spell(sitePath: string): Promise<string>;
  /** The names of the folders directly inside a folder. */
  folders(sitePath: string): Promise<string[]>;
  walk(onWithheld?: OnWithheld): AsyncGenerator<SiteFile>;
}

const SNIFFED_BYTES = 2048;

const LISTINGS_KEPT = 200;

/** Other services look in `.well-known` for proof of who owns a domain. */
const isPrivateName = (name: string) =>
  (name.startsWith('.') && name !== '.well-known') || name.toLowerCase() === CONFIG_FILE_NAME;

/** Two names that are one file on Windows or macOS fold to the same text. */
export const foldName = (name: string) => name.normalize().toLowerCase();
export const isAtOrBelow = (location: string, folder: string) =>
  location === folder || location.startsWith(folder + path.sep);
const resolveLinks = (location: string) => realpath(location).catch(() => undefined);

/** Changes whenever the file does. */
export const revisionOf = ({ path, size, modified }: SiteFile) => `${path} ${size} ${modified.getTime()}`;

export const readText = async (file: SiteFile) => decodeText(await readFile(file.location));

/** Saved copies hold pages with no extension at all. */
export async function isPage(file: SiteFile): Promise<boolean> {
  const extension = extensionOf(file.path);
  if (extension) return extension === '.html' || extension === '.htm';
  const handle = await open(file.location);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(SNIFFED_BYTES));
    return /^\s*(<!--.*?-->\s*)*<(!doctype\s+html|html|head)\b/is.test(decodeText(buffer.subarray(0, bytesRead)));
  } finally {
    await handle.close();
  }
}

/** The data folders and the config file in use are kept private, should they lie inside the site. So is `exclude`. */
export async function openFiles(
  folder: string,
  dataFolders: string[],
  configFile?: string,
  exclude: string[] = [],
): Promise<SiteFiles> {
  const root = await resolveLinks(folder);
  if (!root) throw new InputError(`The site folder ${folder} does not exist`);
  const config = configFile && (await resolveLinks(configFile));
  const privacyOf = createPrivacyCheck(root, config);
  // People write `./server.js`, and on Windows `data\store.json`.
  const patterns = exclude.map((pattern) =>
    pattern
      .trim()
      .normalize()
      .replaceAll('\\', '/')
      .replace(/^(!?)\.\//, '$1/'),
  );
  const excluded = ignore({ allowRelativePaths: true }).add(patterns);
  const isExcluded = (name: string) => patterns.length > 0 && !!name && excluded.ignores(name.normalize());
  const listings = createCache<Map<string, string[]>>(LISTINGS_KEPT);

  /** Both the name asked for and the place it leads to must be public, or a link could lead out. */
  async function locate(sitePath: string, onWithheld?: OnWithheld): Promise<string | undefined> {
    if (sitePath.split(/[\\/]/).some(isPrivateName)) return undefined;
    let location: string | undefined;
    // macOS stores accents decomposed, and links spell them composed.
    for (const spelling of new Set([sitePath, sitePath.normalize('NFC'), sitePath.normalize('NFD')])) {
      location ??= await resolveLinks(path.join(root as string, spelling));
    }
    if (!location || !isAtOrBelow(location, root as string)) return undefined;
    const segments = path.relative(root as string, location).split(path.sep);
    if (segments.some(isPrivateName) || location === config || isExcluded(segments.join('/'))) return undefined;
    // Resolved each time, since a data folder may not exist until its first use.
    const isInData = (await Promise.all(dataFolders.map(resolveLinks))).some(
      (data) => data && isAtOrBelow(data, root as string) && isAtOrBelow(location, data),
    );
    const kind = isInData ? 'data folder' : await privacyOf(location);
    if (kind) onWithheld?.(sitePath, kind);
    return kind ? undefined : location;
  }

  async function find(sitePath: string, onWithheld?: OnWithheld): Promise<SiteFile | undefined> {
    const location = await locate(sitePath, onWithheld);
    const stats = location ? await stat(location).catch(() => undefined) : undefined;
    if (!location || !stats?.isFile()) return undefined;
    return { path: sitePath.normalize(), location, size: stats.size, modified: stats.mtime };
  }

  async function entries(sitePath: string) {
    const location = await locate(sitePath);
    const found = location ? await readdir(location, { withFileTypes: true }).catch(() => []) : [];
    return found.filter(({ name }) => !isPrivateName(name)).sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async function* walk(onWithheld?: OnWithheld, sitePath = ''): AsyncGenerator<SiteFile> {
    if (sitePath.split('/').length > LIMITS.folderDepth) {
      throw new InputError(`Folders nest more than ${LIMITS.folderDepth} deep at ${sitePath}`);
    }
    for (const entry of await entries(sitePath)) {
      const child = path.posix.join(sitePath, entry.name);
      const file = await find(child, onWithheld);
      if (file) yield file;
      else if (entry.isDirectory()) yield* walk(onWithheld, child);
    }
  }

  const folders = async (sitePath: string) =>
    (await entries(sitePath)).filter((entry) => entry.isDirectory()).map(({ name }) => name);

  /** A folder's names by their folded form. Kept, or each broken link would list a folder of thousands again. */
  async function spellingsIn(sitePath: string) {
    const location = await locate(sitePath);
    const stats = location ? await stat(location, { bigint: true }).catch(() => undefined) : undefined;
    return listings.get(`${location} ${stats?.mtimeNs}`, async () => {
      const spellings = new Map<string, string[]>();
      for (const { name } of await entries(sitePath))
        spellings.set(foldName(name), [...(spellings.get(foldName(name)) ?? []), name]);
      return spellings;
    });
  }

  async function spell(sitePath: string) {
    const segments = sitePath.split('/');
    for (const [index, segment] of segments.entries()) {
      const spellings = await spellingsIn(segments.slice(0, index).join('/'));
      // `About` also names `about.html`.
      const stemOf = (ending: string) => spellings.get(foldName(segment) + ending)?.[0]?.slice(0, -ending.length);
      const names = spellings.get(foldName(segment));
      const found = names?.includes(segment) ? segment : (names?.[0] ?? stemOf('.html') ?? stemOf('.htm'));
      if (!found) break;
      segments[index] = found;
    }
    return segments.join('/');
  }

  const opening: SiteFiles['opening'] = [root, dataFolders, configFile, exclude];
  return { root, opening, find: (sitePath) => find(sitePath), spell, folders, walk };
}
