import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const scratch = mkdtempSync(path.join(tmpdir(), 'porchlight-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder holding `files`, given as contents by path. Objects are written as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(path.join(scratch, 'site-'));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  }
  return folder;
}
