import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { html } from 'hono/html';
import { GUARD_FILE } from '../../../adapters/platform/held-back';
import { builtInLanguageOf, stringsFileOf, TRANSLATIONS } from '../../../translations';
import { nonceAttribute, type SourceDocument } from '../html/document';

export const RUNTIME_PATH = '/_porchlight/';
export const ENTRY_FILE = 'porchlight.js';

/** The built browser files, as pages refer to them. */
export interface RuntimeFiles {
  folder: string;
  /** Where the file of this name lies, if there is one. */
  locate(name: string): string | undefined;
  headSnippet: string;
  /** Changes whenever the entry or any chunk does, since the entry holds their hashes. */
  version: string;
  urls: { entry: string; guard: string; jQuery: string; jQueryMigrate: string };
  chunkNames: string[];
  chunkUrl(name: string): string;
  /** The built-in strings for a language tag. Nothing for English, or for a language that has none. */
  stringsUrl(tag: string): string | undefined;
}

const hashOf = (file: Buffer) => createHash('sha256').update(file).digest('hex').slice(0, 10);

let reading: Promise<RuntimeFiles> | undefined;

/** They are read once in a process. */
export const readRuntimeFiles = () => (reading ??= readBuiltFiles());

async function readBuiltFiles(): Promise<RuntimeFiles> {
  // The host is bundled into `dist/`, beside that folder.
  const folder = fileURLToPath(new URL('browser', import.meta.url));
  const names = await readdir(folder);
  const urlOf = (pattern: RegExp) => RUNTIME_PATH + names.find((name) => pattern.test(name));
  const entry = await readFile(path.join(folder, ENTRY_FILE));
  const version = hashOf(entry);
  const built: { name: string; file: string }[] = JSON.parse(
    await readFile(path.join(folder, '../chunks.json'), 'utf8'),
  );
  const stringsVersion = hashOf(
    Buffer.concat(
      await Promise.all(
        Object.keys(TRANSLATIONS).map((language) => readFile(path.join(folder, stringsFileOf(language)))),
      ),
    ),
  );
  return {
    folder,
    locate: (name) => (names.includes(name) ? path.join(folder, name) : undefined),
    version,
    chunkNames: built.filter(({ name, file }) => file !== `${name}.js`).map(({ name }) => name),
    chunkUrl: (name) => RUNTIME_PATH + built.find((chunk) => chunk.name === name)?.file,
    stringsUrl(tag) {
      const language = builtInLanguageOf(tag);
      return language && `${RUNTIME_PATH}${stringsFileOf(language)}?v=${stringsVersion}`;
    },
    headSnippet: (await readFile(path.join(folder, 'head.js'), 'utf8')).trim(),
    urls: {
      entry: `${RUNTIME_PATH}${ENTRY_FILE}?v=${version}`,
      guard: `${RUNTIME_PATH}${GUARD_FILE}?v=${hashOf(await readFile(path.join(folder, GUARD_FILE)))}`,
      jQuery: urlOf(/^jquery-\d/),
      jQueryMigrate: urlOf(/^jquery-migrate-/),
    },
  };
}

/** `data-porchlight` marks what the upgrader added, so that upgrading a page again adds nothing twice. */
export function ownScript(document: SourceDocument, url: string, id?: string): string {
  return String(
    html`<script${id && html` id="${id}"`} data-porchlight src="${url}"${nonceAttribute(document)}></script>`,
  );
}
