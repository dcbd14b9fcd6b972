// Minifying drops the notices of the libraries that are bundled, and their licences ask for them.
import { readFile, writeFile } from 'node:fs/promises';
import { globSync } from 'tinyglobby';
import type { BuiltFile } from './browser';

/** Copied whole, and so in no bundle's list of modules. */
const COPIED = ['jquery', 'jquery-migrate'];

/** Packages of which one file is kept in our source, with where their licence is. */
const EXCERPTED: Record<string, string> = { 'mapbox-gl': 'widgets/places/mapbox-marks/mapbox-logo.LICENSE.txt' };

async function noticeOf(name: string): Promise<string> {
  const [file] = globSync(EXCERPTED[name] ?? `node_modules/${name}/licen[cs]e*`, { caseSensitiveMatch: false });
  if (!file) throw new Error(`${name} is bundled, but has no licence file`);
  return `${name}\n${'='.repeat(name.length)}\n\n${(await readFile(file, 'utf8')).trim()}\n`;
}

export async function writeLicences(files: BuiltFile[]): Promise<void> {
  const modules = files.flatMap((file) => Object.keys(file.modules));
  const bundled = modules.flatMap((module) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(module)?.[1] ?? []);
  const names = [...new Set([...bundled, ...COPIED, ...Object.keys(EXCERPTED)])].sort();
  await writeFile('dist/THIRD-PARTY-LICENSES.txt', (await Promise.all(names.map(noticeOf))).join('\n\n'));
}
