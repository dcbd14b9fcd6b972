// Holds what one import costs an app to its budget: bundled alone, gzipped, without React, before any interaction.
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { formatTable, verdictOf } from '../host/commands/budget/format';
import { formatNumber } from '../host/commands/budget/metrics';

const CEILINGS: Record<string, number> = {
  useScroll: 4000,
  Drawer: 6000,
  Gallery: 6000,
  Slider: 8000,
  ContactForm: 8000,
};

/**
 * The entry and the chunks that it imports outright, compressed as one file. esbuild cuts that code into pieces for
 * the sake of every `import()` in the package, even those of components that it has left out.
 */
async function measure(name: string): Promise<number> {
  const { metafile, outputFiles } = await build({
    stdin: { contents: `export { ${name} } from 'porchlight/react';`, resolveDir: '.' },
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    external: ['react', 'react-dom'],
    outdir: 'out',
    write: false,
    metafile: true,
  });
  const needed = new Set(['out/stdin.js']);
  for (const file of needed) {
    for (const { path, kind, external } of metafile.outputs[file]?.imports ?? [])
      if (kind === 'import-statement' && !external) needed.add(path);
  }
  const files = outputFiles.filter(({ path }) => [...needed].some((file) => path.replaceAll('\\', '/').endsWith(file)));
  if (files.length !== needed.size) throw new Error(`The bundle of ${name} lacks a file`);
  return gzipSync(Buffer.concat(files.map(({ contents }) => contents)), { level: 9 }).length;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CEILINGS);
const sizes = await Promise.all(
  names.map(async (name) => ({ name, bytes: await measure(name), ceiling: CEILINGS[name] })),
);
const over = sizes.filter(({ bytes, ceiling = Infinity }) => bytes > ceiling);
const rows = sizes.map(({ name, bytes, ceiling }) => [name, formatNumber(bytes), ceiling ? formatNumber(ceiling) : '']);
console.log(formatTable([['Import', 'Bytes', 'Ceiling'], ...rows], 1).join('\n'));
for (const { name } of over) console.error(`Budget broken: importing ${name} costs more than its ceiling`);
console.log(`\n${verdictOf(over.length)}`);
process.exitCode = over.length ? 1 : 0;
