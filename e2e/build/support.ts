import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { globSync } from 'tinyglobby';
import { ZipFile } from 'yazl';
import { folderWith } from '../../tests/support/folders';

export const newOutFolder = () => path.join(folderWith(), 'out');

export const runCli = (...args) => spawnSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8' });

/** Every file below a folder, dotfiles too, as text by path. */
export function contentsOf(folder) {
  const names = globSync('**', { cwd: folder, dot: true }).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(folder, name), 'latin1')]));
}

/** A zip of `files`. `tamper` may change its bytes, to make what a well-behaved library refuses to write. */
export async function zipWith(files, tamper = (bytes) => bytes) {
  const zip = new ZipFile();
  for (const [name, { content, mode }] of Object.entries(files).map(([key, value]) => [
    key,
    value.mode ? value : { content: value },
  ])) {
    zip.addBuffer(Buffer.from(content), name, { mode });
  }
  zip.end();
  const file = path.join(folderWith(), 'site.zip');
  writeFileSync(file, tamper(await buffer(zip.outputStream)));
  return file;
}

export const replacing = (from, to) => (bytes) => Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');
