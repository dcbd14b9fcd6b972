import { readdir, readFile } from 'node:fs/promises';
import { hashOf } from './cache';

let reading: Promise<string> | undefined;

/** Changes with the host's code, the snippets and the runtime, so that no page made by other code is used again. */
export const readCodeVersion = () => (reading ??= hashCode());

async function hashCode(): Promise<string> {
  // The host is bundled into `dist/`. The runtime's entry holds the hash of its chunks.
  const scriptsIn = async (folder: string) =>
    (await readdir(new URL(folder, import.meta.url)))
      .filter((name) => name.endsWith('.js'))
      .map((name) => folder + name);
  const files = [
    ...(await scriptsIn('./')),
    ...(await scriptsIn('snippets/')),
    'browser/porchlight.js',
    'browser/head.js',
  ];
  return hashOf(Buffer.concat(await Promise.all(files.sort().map((file) => readFile(new URL(file, import.meta.url))))));
}
