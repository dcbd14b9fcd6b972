import { existsSync } from 'node:fs';
import path from 'node:path';

/** The full path of the first of these commands that is on `PATH`. */
export function findCommand(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}
