import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rename, rm, rmdir } from 'node:fs/promises';
import path from 'node:path';
import { copyStore } from '../../database/copy';
import { findPlacesWithData, type StoredSiteOptions } from '../../database/find';
import { copyDatabase, databaseFile } from '../../database/open';
import { type DataPlace, placeOf, SITES_FOLDER } from '../../database/place';
import { inSnapshot, inTransaction, withStore } from '../../database/store';
import { UPLOADS_FOLDER } from '../../database/upload-files';
import { InputError } from '../../errors';
import { isAtOrBelow } from '../../site/files';
import { cacheFolderIn } from '../../site/site';

export interface BackupOptions extends StoredSiteOptions {
  /** A new or empty folder, which becomes a data folder. */
  out: string;
}

/** Uploads, and the owner's collections, albums and calendars. */
async function copyLooseFiles({ folder, postgresUrl }: DataPlace, to: string) {
  const unwanted = [cacheFolderIn(folder), path.join(folder, SITES_FOLDER)];
  if (postgresUrl) unwanted.push(path.join(folder, UPLOADS_FOLDER));
  const entries = existsSync(folder) ? await readdir(folder, { withFileTypes: true }) : [];
  for (const entry of entries) {
    const from = path.join(folder, entry.name);
    if (from.startsWith(databaseFile(folder)) || unwanted.includes(from)) continue;
    // One at a time, since the host may erase one meanwhile.
    for (const name of entry.isDirectory() ? await readdir(from) : ['']) {
      await cp(path.join(from, name), path.join(to, entry.name, name), { recursive: true, dereference: true }).catch(
        (error) => {
          if (error.code !== 'ENOENT') throw error;
        },
      );
    }
  }
}

async function backUpSite(from: DataPlace, to: DataPlace) {
  await mkdir(to.folder, { recursive: true, mode: 0o700 });
  if (from.postgresUrl) {
    await withStore(from, (source) =>
      withStore(to, (target) =>
        inSnapshot(source, (snapshot) => inTransaction(target, (copy) => copyStore(snapshot, copy))),
      ),
    );
  } else await copyDatabase(from.folder, to.folder);
  // Afterwards, so that every enquiry in the copy has its files.
  await copyLooseFiles(from, to.folder);
}

/** Writes a data folder with every site's data, or the chosen one's, while hosts run. Resolves with how many sites. */
export async function backup({ out: givenOut, ...options }: BackupOptions): Promise<{ sites: number }> {
  if (!givenOut) throw new InputError('Name a new folder for the backup with --out');
  const out = path.resolve(givenOut);
  const places = await findPlacesWithData(options);
  if (isAtOrBelow(out, path.resolve(placeOf(options).folder)))
    throw new InputError(`${givenOut} is inside the data folder; put the backup elsewhere`);
  let partial: string | undefined;
  try {
    if (existsSync(out) && (await readdir(out)).length) throw new Error('it is not empty; name a new folder');
    await mkdir(path.dirname(out), { recursive: true });
    // A backup that was cut off is never found under its name.
    partial = await mkdtemp(`${out}.partial-`);
    for (const place of places) await backUpSite(place, placeOf({ data: partial, databaseUrl: '' }, place.name));
    if (existsSync(out)) await rmdir(out);
    await rename(partial, out);
    return { sites: places.length };
  } catch (error) {
    if (partial) await rm(partial, { recursive: true, force: true });
    throw new InputError(`Cannot back up to ${givenOut}: ${(error as Error).message}`);
  }
}
