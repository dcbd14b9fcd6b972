// Makes `dist/`. `--no-types` leaves out the type declarations, which only the package needs.
// `--quick` leaves out the chunks' second minifying pass, which takes longer than all the rest.
import { rm, writeFile } from 'node:fs/promises';
import { build } from 'tsup';
import { buildBrowser } from './browser';
import { generate } from './generate';
import { writeLicences } from './licences';
import { findModules } from './manifests';
import { buildPackage } from './package';

await rm('dist', { recursive: true, force: true });
const modules = await findModules();
await generate(modules);
const files = await buildBrowser(modules, process.argv.includes('--quick'));
await writeFile('dist/chunks.json', JSON.stringify(files, null, 1));
await writeLicences(files);
await buildPackage();
await build({ silent: true, ...(process.argv.includes('--no-types') && { dts: false }) });
console.log(`Built ${files.length} browser files and the host in dist/`);
