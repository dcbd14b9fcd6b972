import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Settings } from '../../core/types';

/** Marks a folder as a build, which a later one may replace. */
export const BUILD_RECORD = '_porchlight/build.json';

/** What a build needs to come out the same from its own output, which holds no config file. All of it is public. */
export interface BuildRecord {
  settings: Settings;
  defaultLanguage?: string;
  publicUrl?: string;
}

export function readBuildRecord(folder: string): Promise<BuildRecord | undefined> {
  return readFile(path.join(folder, BUILD_RECORD), 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
}
