import { readFile } from 'node:fs/promises';

/** The built code of a file in `entries/snippets/`, to go inline in a page. The host is bundled beside that folder. */
export const readSnippet = async (name: string) =>
  (await readFile(new URL(`snippets/${name}.js`, import.meta.url), 'utf8')).trim();
