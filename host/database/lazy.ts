import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../errors';
import { databaseFile, openDatabase } from './open';
import type { Database } from './tables';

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

/** A site's folder gets published and replaced. A data folder that the owner has made there is their own choice. */
export function findMisplacement(dataFolder: string, siteRoot: string): string | undefined {
  if (existsSync(dataFolder) || !realLocation(path.resolve(dataFolder)).startsWith(siteRoot + path.sep))
    return undefined;
  return `The data folder ${dataFolder} would lie inside the site; name one outside it with --data`;
}

export function createLazyDatabase(dataFolder: string, siteRoot: string): LazyDatabase {
  let opening: Promise<Database> | undefined;
  let isClosed = false;

  async function open() {
    if (isClosed) throw new InputError('The host is shutting down');
    const misplacement = findMisplacement(dataFolder, siteRoot);
    if (misplacement) throw new InputError(misplacement);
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
      await (await opening?.catch(() => undefined))?.destroy();
    },
  };
}
