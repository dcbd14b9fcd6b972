// Makes `dist/`. `--no-types` leaves out the type declarations, which take longer than all the rest.
import { rm, writeFile } from 'node:fs/promises';
import { build } from 'tsup';
import { buildBrowser } from './browser';

await rm('dist', { recursive: true, force: true });
const files = await buildBrowser();
await writeFile('dist/chunks.json', JSON.stringify(files, null, 1));
await build({ silent: true, ...(process.argv.includes('--no-types') && { dts: false }) });
console.log(`Built ${files.length} browser files and the host in dist/`);
