import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../errors';
import { databaseFile } from './open';
import { claimData, type SiteMarks } from './owner';
import type { DataPlace } from './place';
import { hasDatabase, openDatabaseAt } from './store';
import type { Database } from './tables';

/** A database that is made on first use, so that a host which only serves pages writes nothing. */
export interface LazyDatabase {
  /** Refuses data that is another site's. A failure is not remembered: the next call tries again. */
  open(): Promise<Database>;
  exists(): boolean;
  close(): Promise<void>;
}

/** Where a path that may not exist yet would really lie. */
function realLocation(location: string): string {
  if (existsSync(location)) return realpathSync(location);
  const parent = path.dirname(location);
  return parent === location ? location : path.join(realLocation(parent), path.basename(location));
}

/** A site's folder gets published and replaced. A data folder that the owner has made there is their own choice. */
export function findMisplacement({ folder, postgresUrl }: DataPlace, siteRoot: string): string | undefined {
  if (postgresUrl || existsSync(folder) || !realLocation(path.resolve(folder)).startsWith(siteRoot + path.sep))
    return undefined;
  return `The data folder ${folder} would lie inside the site; name one outside it with --data`;
}

const inodeOf = ({ postgresUrl, folder }: DataPlace) =>
  postgresUrl ? undefined : statSync(databaseFile(folder), { bigint: true, throwIfNoEntry: false })?.ino;

export function createLazyDatabase(place: DataPlace, siteRoot: string, marks: SiteMarks): LazyDatabase {
  let opening: Promise<Database> | undefined;
  let isClosed = false;
  let openedInode: bigint | undefined;

  async function open() {
    if (isClosed) throw new InputError('The host is shutting down');
    const misplacement = findMisplacement(place, siteRoot);
    if (misplacement) throw new InputError(misplacement);
    const database = await openDatabaseAt(place);
    await claimData(database, place, marks).catch(async (error) => {
      await database.destroy();
      throw error;
    });
    openedInode = inodeOf(place);
    return database;
  }

  /** SQLite would go on writing to a file that no longer has a name, and all of that would be lost. */
  function refuseIfRemoved(database: Database) {
    if (inodeOf(place) === openedInode) return database;
    throw new InputError(
      `${databaseFile(place.folder)} has been removed or replaced; put it back, or restart the host`,
    );
  }

  return {
    open: () =>
      (opening ??= open().catch((error) => {
        opening = undefined;
        throw error;
      })).then(refuseIfRemoved),
    exists: () => hasDatabase(place),
    async close() {
      isClosed = true;
      await (await opening?.catch(() => undefined))?.destroy();
    },
  };
}
