import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { hasFile, type UploadFiles } from '../../../database/upload-files';
import type { Submission } from '../submissions';

const LONGEST_NAME_BYTES = 240;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** The visitor's name for a file, as near as any file system takes it. The extension is kept. */
function safeName(given: string): string {
  const letters = [...given.replace(/[<>:"/\\|?*\p{Cc}]/gu, '_')];
  while (Buffer.byteLength(letters.join('')) > LONGEST_NAME_BYTES) letters.shift();
  return letters
    .join('')
    .replace(/^\.|[. ]$/g, '_')
    .replace(WINDOWS_DEVICE, '_$&');
}

/** Copies each submission's files into a folder named for its number. Resolves with how many there were. */
export async function copyFiles(
  submissions: AsyncIterable<Submission>,
  files: UploadFiles,
  out: string,
): Promise<number> {
  let count = 0;
  for await (const { id, answers } of submissions) {
    const folder = path.join(out, `${id}`);
    const taken = new Set<string>();
    for (const { fileName, value } of answers) {
      if (!fileName || !(await hasFile(files, value))) continue;
      const { base, name, ext } = path.parse(safeName(fileName));
      let free = base;
      for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = `${name} (${copy})${ext}`;
      taken.add(free.toLowerCase());
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(path.join(folder, free), files.read(value), { mode: 0o600 });
      count++;
    }
  }
  return count;
}
