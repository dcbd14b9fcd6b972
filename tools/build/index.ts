// Makes `dist/`. `--no-types` leaves out the type declarations, which only the package needs.
import { rm, writeFile } from 'node:fs/promises';
import { build } from 'tsup';
import { buildBrowser } from './browser';
import { writeDeclarations } from './declarations';
import { writeLicences } from './licences';

await rm('dist', { recursive: true, force: true });
const files = await buildBrowser();
await writeFile('dist/chunks.json', JSON.stringify(files, null, 1));
await writeLicences(files);
await build({ silent: true });
if (!process.argv.includes('--no-types')) await writeDeclarations();
console.log(`Built ${files.length} browser files and the host in dist/`);
