import { existsSync } from 'node:fs';
import { copyFile, readFile, rename } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { BuildOptions, Metafile, Plugin } from 'esbuild';
import { globSync } from 'tinyglobby';
import { build, type Options } from 'tsup';
import { type ChunkHashes, chunkFile } from '../../core/helpers/chunk-file';
import { hashChunks } from './chunk-hashes';
import { compileHint } from './compile-hint';
import type { Module } from './manifests';
import { BROWSER_TARGETS, cssAsText, reportTo } from './plugins';
import { helpersFromEntry, sharedRenderer } from './shared-modules';
import { writeStrings } from './strings';
import { terserWithCache } from './terser';

const BROWSER_FOLDER = 'dist/browser';

export interface BuiltFile {
  name: string;
  file: string;
  /** Minified bytes by source module. */
  modules: Record<string, number>;
  exports: string[];
}

// esbuild spells out every `?.` for Chrome 90, whose one fault is in `a?.(...spread, b)`. Never write that.
const SUPPORTED = { 'optional-chain': true };

const PREACT_ALIASES = {
  react: 'preact/compat',
  'react-dom': 'preact/compat',
  'react-dom/client': 'preact/compat/client',
  'react/jsx-runtime': 'preact/compat/jsx-runtime',
};

interface Bundle {
  /** Source files by chunk name. */
  entry: Record<string, string>;
  plugins?: Plugin[];
  esbuild?: BuildOptions;
  format?: Options['format'];
  outDir?: string;
  define?: Record<string, string>;
  skipsTerser?: boolean;
}

/** Each entry becomes one self-contained file, so that a failed request can be retried in every browser. */
async function bundle({
  entry,
  plugins = [],
  esbuild,
  format = 'esm',
  outDir = BROWSER_FOLDER,
  define,
  skipsTerser,
}: Bundle): Promise<BuiltFile[]> {
  let outputs: Metafile['outputs'] = {};
  await build({
    config: false,
    silent: true,
    entry,
    format,
    outDir,
    outExtension: () => ({ js: '.js' }),
    platform: 'browser',
    target: BROWSER_TARGETS as Options['target'],
    splitting: false,
    plugins: [...(skipsTerser ? [] : [terserWithCache]), compileHint],
    noExternal: [/./],
    env: { NODE_ENV: 'production' },
    // With an AMD loader on the page, a UMD library would register there and export nothing.
    define: { define: 'undefined', ...define },
    esbuildPlugins: [
      cssAsText,
      ...(format === 'esm' ? [helpersFromEntry] : []),
      ...plugins,
      reportTo((metafile) => ({ outputs } = metafile)),
    ],
    esbuildOptions: (options) => Object.assign(options, { minify: true, supported: SUPPORTED }, esbuild),
  });
  return Object.entries(entry).map(([name, source]) => {
    const [file, output] = Object.entries(outputs).find(([, { entryPoint }]) => entryPoint === source) ?? [];
    if (!file || !output) throw new Error(`The build made no file for ${source}`);
    const modules = Object.entries(output.inputs).map(([module, { bytesInOutput }]) => [module, bytesInOutput]);
    return { name, file: path.basename(file), modules: Object.fromEntries(modules), exports: output.exports };
  });
}

/** For pages that use jQuery and bring no copy. The runtime itself never loads it. */
async function copyJQuery() {
  const require = createRequire(import.meta.url);
  for (const name of ['jquery', 'jquery-migrate']) {
    const folder = path.dirname(require.resolve(name));
    const { version } = require(path.join(folder, '../package.json'));
    await copyFile(path.join(folder, `${name}.min.js`), path.join(BROWSER_FOLDER, `${name}-${version}.min.js`));
  }
}

/** Gives the chunks the names that the entry will ask for. */
async function nameChunks(chunks: BuiltFile[]): Promise<ChunkHashes> {
  chunks.sort((a, b) => (a.name < b.name ? -1 : 1));
  const contents = new Map<string, string>();
  for (const { name, file } of chunks) contents.set(name, await readFile(path.join(BROWSER_FOLDER, file), 'utf8'));
  const hashes = hashChunks(contents);

  for (const chunk of chunks) {
    const file = chunkFile(chunk.name, hashes);
    if (existsSync(path.join(BROWSER_FOLDER, file)))
      throw new Error(`Rename ${chunk.name}: another chunk has its file name`);
    await rename(path.join(BROWSER_FOLDER, chunk.file), path.join(BROWSER_FOLDER, file));
    chunk.file = file;
  }
  return hashes;
}

export async function buildBrowser(modules: Module[], isQuick: boolean): Promise<BuiltFile[]> {
  const bundleChunks = (options: Bundle) => bundle({ ...options, skipsTerser: isQuick });
  const sourcesOf = (some: Module[]) => Object.fromEntries(some.map(({ name, source }) => [name, source]));

  const [plain, react, lite] = await Promise.all([
    bundleChunks({ entry: sourcesOf(modules.filter(({ isReact }) => !isReact)) }),
    bundleChunks({ entry: { react: 'adapters/react/renderer.ts' } }),
    bundleChunks({ entry: { lite: 'adapters/react/renderer.ts' }, esbuild: { alias: PREACT_ALIASES } }),
  ]);
  const islands = await bundleChunks({
    entry: sourcesOf(modules.filter(({ isReact }) => isReact)),
    plugins: [sharedRenderer(react[0]?.exports ?? [])],
  });

  const chunks = [...plain, ...react, ...lite, ...islands];
  const hashes = await nameChunks(chunks);
  const scripts = await bundle({
    entry: {
      porchlight: 'entries/browser.ts',
      head: 'entries/head.ts',
      'push-worker': 'widgets/push/worker.ts',
      'consent-guard': 'widgets/consent/guard/index.ts',
    },
    format: 'iife',
    define: { CHUNK_HASHES: JSON.stringify(hashes) },
  });
  const snippets = globSync('entries/snippets/*.ts').map((source) => [path.basename(source, '.ts'), source]);
  await bundle({ entry: Object.fromEntries(snippets), format: 'iife', outDir: 'dist/snippets' });
  await writeStrings(BROWSER_FOLDER);
  await copyJQuery();
  return [...scripts, ...chunks];
}
