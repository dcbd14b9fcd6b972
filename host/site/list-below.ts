import { readdir } from 'node:fs/promises';
import path from 'node:path';

/**
 * The path of all below a folder that is neither a folder itself nor hidden by a dot, with forward slashes.
 * Node's own recursive listing follows symbolic links, and takes for ever where two of them lead back up.
 */
export async function listBelow(folder: string): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !name.startsWith('.'));
  const lists = entries.map(async (entry) => {
    if (!entry.isDirectory()) return [entry.name];
    const names = await listBelow(path.join(folder, entry.name)).catch(() => []);
    return names.map((name) => `${entry.name}/${name}`);
  });
  return (await Promise.all(lists)).flat();
}
