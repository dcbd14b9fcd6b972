import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const scratch = mkdtempSync(path.join(tmpdir(), 'porchlight-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** An empty folder, which goes when the benchmark ends. */
export const newFolder = () => mkdtempSync(path.join(scratch, 'folder-'));

export function newJsonFile(content: object): string {
  const file = path.join(newFolder(), 'file.json');
  writeFileSync(file, JSON.stringify(content));
  return file;
}
