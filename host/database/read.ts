import { accessSync, constants, createReadStream, existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { InputError } from '../errors';
import { makeTemporaryFolder } from '../temporary-folders';
import { databaseFile, openDatabase } from './open';
import type { Database } from './tables';

function isWritable(location: string): boolean {
  try {
    accessSync(location, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** SQLite writes beside a database even to read it, and an old one has to be migrated. So a read-only one is copied. */
export async function openForReading(dataFolder: string): Promise<Database> {
  const file = databaseFile(dataFolder);
  if (isWritable(dataFolder) && isWritable(file)) return openDatabase(dataFolder);
  try {
    const copy = makeTemporaryFolder();
    // The log holds the latest commits. `copyFile` would carry over the permissions.
    for (const suffix of ['', '-wal']) {
      if (existsSync(file + suffix)) await writeFile(databaseFile(copy) + suffix, createReadStream(file + suffix));
    }
    return openDatabase(copy);
  } catch (error) {
    throw new InputError(`Cannot copy the read-only ${file} to a temporary folder: ${(error as Error).message}`);
  }
}
