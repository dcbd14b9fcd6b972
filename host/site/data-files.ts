import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '../errors';
import { decodeText } from '../text/encoding';
import type { SiteFile } from './files';
import type { OpenedSite } from './site';

const SITE_DATA_FOLDER = '_data';

async function findInDataFolder({ dataFolder }: OpenedSite, name: string): Promise<SiteFile | undefined> {
  const location = path.join(dataFolder, name);
  const stats = await stat(location).catch(() => undefined);
  return stats?.isFile() ? { path: location, location, size: stats.size, modified: stats.mtime } : undefined;
}

/** A file in the site's `_data` folder, or else in the host's own. `name` must never come unchecked from a request. */
export async function findDataFile(site: OpenedSite, name: string): Promise<SiteFile | undefined> {
  return (await site.files.find(`${SITE_DATA_FOLDER}/${name}`)) ?? findInDataFolder(site, name);
}

/** The names in a folder of either place, the site's own first. */
export async function listDataFolder(site: OpenedSite, folder: string): Promise<string[]> {
  const places = [path.join(site.files.root, SITE_DATA_FOLDER), site.dataFolder];
  const listings = await Promise.all(places.map((place) => readdir(path.join(place, folder)).catch(() => [])));
  return listings.flatMap((names) => names.sort()).filter((name) => !name.startsWith('.'));
}

/** Any mistake that `parse` finds is reported under the file's name. */
export async function readDataFile<T>(file: SiteFile, parse: (text: string) => T, decode = decodeText): Promise<T> {
  const bytes = await readFile(file.location);
  try {
    return parse(decode(bytes));
  } catch (error) {
    if (error instanceof SyntaxError) throw new InputError(`${file.path} is not valid JSON: ${error.message}`);
    throw error instanceof InputError ? new InputError(`${file.path}: ${error.message}`) : error;
  }
}
