// The copy is a site that its owner goes on working in, so a later run must not replace their work.
import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { CONFIG_FILE_NAME } from '../../config/read';
import { InputError } from '../../errors';
import { listBelow } from '../../site/list-below';

export const RECORD = '.porchlight-localized';

/** Changes when any file does, but for the config and dotfiles, which a later run keeps. */
export async function fingerprintOf(folder: string): Promise<string> {
  const hash = createHash('sha256');
  for (const name of (await listBelow(folder)).map(path.normalize).sort()) {
    if (name === CONFIG_FILE_NAME) continue;
    const stats = await stat(path.join(folder, name)).catch(() => undefined);
    if (!stats?.isDirectory()) hash.update(JSON.stringify([name, stats?.size, stats?.mtimeMs]));
  }
  return hash.digest('hex');
}

export async function refuseEditedCopy(out: string): Promise<void> {
  const recorded = await readFile(path.join(out, RECORD), 'utf8').catch(() => undefined);
  if (recorded !== undefined && recorded !== (await fingerprintOf(out)))
    throw new InputError(
      `--out ${out} has been edited since it was written; choose a new folder, or give it as the site`,
    );
}
