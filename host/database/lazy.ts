import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../errors';
import { type Database, databaseFile, openDatabase } from './open';

/** A database that is made on first use, so that a host which only serves pages writes nothing. */
export interface LazyDatabase {
  /** A failure is not remembered: the next call tries again. */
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

export function createLazyDatabase(dataFolder: string, siteRoot: string): LazyDatabase {
  let opening: Promise<Database> | undefined;
  let isClosed = false;

  async function open() {
    if (isClosed) throw new InputError('The host is shutting down');
    // A site's folder gets published and replaced. One that the owner has made there is their own choice.
    if (!existsSync(dataFolder) && realLocation(path.resolve(dataFolder)).startsWith(siteRoot + path.sep)) {
      throw new InputError(`The data folder ${dataFolder} would lie inside the site; name one outside it with --data`);
    }
    return openDatabase(dataFolder);
  }

  return {
    open: () =>
      (opening ??= open().catch((error) => {
        opening = undefined;
        throw error;
      })),
    exists: () => existsSync(databaseFile(dataFolder)),
    async close() {
      isClosed = true;
      (await opening?.catch(() => undefined))?.close();
    },
  };
}
