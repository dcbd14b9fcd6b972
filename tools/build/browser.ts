import { copyFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { BuildOptions, Metafile, Plugin } from 'esbuild';
import { globSync } from 'tinyglobby';
import { build, type Options } from 'tsup';
import { apps, catalog } from '../../widgets/catalog';
import { BROWSER_TARGETS, cssAsText, fromSharedModule, reportTo } from './plugins';
import { terserWithCache } from './terser';

export const BROWSER_FOLDER = 'dist/browser';

export interface BuiltFile {
  name: string;
  file: string;
  /** Minified bytes by source module. */
  modules: Record<string, number>;
  exports: string[];
}

const RENDERER_IMPORTS =
  /^(react|react\/jsx-runtime|@preact\/signals-react\/runtime|@nanostores\/react)$|\/adapters\/react$/;

const PREACT_ALIASES = {
  react: 'preact/compat',
  'react-dom': 'preact/compat',
  'react-dom/client': 'preact/compat/client',
  'react/jsx-runtime': 'preact/compat/jsx-runtime',
  'use-sync-external-store/shim/index.js': 'preact/compat',
};

const sharedSignals = fromSharedModule('signals', /^@preact\/signals-core$/, [
  'computed',
  'effect',
  'Signal',
  'signal',
]);

interface Bundle {
  /** Source files by chunk name. */
  entry: Record<string, string>;
  plugins?: Plugin[];
  esbuild?: BuildOptions;
  format?: Options['format'];
  define?: Record<string, string>;
}

/** Each entry becomes one self-contained file, so that a failed request can be retried in every browser. */
async function bundle({ entry, plugins = [], esbuild, format = 'esm', define }: Bundle): Promise<BuiltFile[]> {
  let outputs: Metafile['outputs'] = {};
  await build({
    config: false,
    silent: true,
    entry,
    format,
    outDir: BROWSER_FOLDER,
    outExtension: () => ({ js: '.js' }),
    platform: 'browser',
    target: BROWSER_TARGETS as Options['target'],
    splitting: false,
    plugins: [terserWithCache],
    noExternal: [/./],
    env: { NODE_ENV: 'production' },
    // With an AMD loader on the page, a UMD library would register there and export nothing.
    define: { define: 'undefined', ...define },
    esbuildPlugins: [cssAsText, ...plugins, reportTo((metafile) => ({ outputs } = metafile))],
    esbuildOptions: (options) => Object.assign(options, { entryNames: '[hash]', minify: true }, esbuild),
  });
  return Object.entries(entry).map(([name, source]) => {
    const [file, output] = Object.entries(outputs).find(([, { entryPoint }]) => entryPoint === source) ?? [];
    if (!file || !output) throw new Error(`The build made no file for ${source}`);
    const modules = Object.entries(output.inputs).map(([module, { bytesInOutput }]) => [module, bytesInOutput]);
    return { name, file: path.basename(file), modules: Object.fromEntries(modules), exports: output.exports };
  });
}

/** A widget lives in `widgets/<family>/<name>/`. It is a React widget if its index is a `.tsx` file. */
function widgetSources(): Record<string, string> {
  const sources = [...catalog, ...apps].map(({ name }) => {
    const [source] = globSync(`widgets/*/${name}/index.{ts,tsx}`);
    if (!source) throw new Error(`The catalog lists ${name}, but there is no widgets/*/${name}/index.ts`);
    return [name, source];
  });
  return Object.fromEntries(sources);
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

export async function buildBrowser(): Promise<BuiltFile[]> {
  const widgets = Object.entries(widgetSources());
  const reactWidgets = widgets.filter(([, source]) => source.endsWith('.tsx'));
  const plainWidgets = widgets.filter(([, source]) => source.endsWith('.ts'));
  const libraries = globSync('entries/libraries/*.ts').map((source) => [path.basename(source, '.ts'), source]);

  const [plain, react, lite] = await Promise.all([
    bundle({ entry: Object.fromEntries([...plainWidgets, ...libraries]) }),
    bundle({ entry: { react: 'entries/renderer.ts' }, plugins: [sharedSignals] }),
    bundle({ entry: { lite: 'entries/renderer.ts' }, plugins: [sharedSignals], esbuild: { alias: PREACT_ALIASES } }),
  ]);
  const sharedRenderer = fromSharedModule('renderer', RENDERER_IMPORTS, react[0]?.exports ?? []);
  const islands = await bundle({ entry: Object.fromEntries(reactWidgets), plugins: [sharedSignals, sharedRenderer] });

  const chunks = [...plain, ...react, ...lite, ...islands];
  const scripts = await bundle({
    entry: { porchlight: 'entries/browser.ts', head: 'entries/head.ts' },
    format: 'iife',
    esbuild: { entryNames: '[name]' },
    define: {
      MANIFEST: JSON.stringify(Object.fromEntries(chunks.map(({ name, file }) => [name, path.basename(file, '.js')]))),
      REACT_CHUNKS: JSON.stringify(reactWidgets.map(([name]) => name)),
    },
  });
  await copyJQuery();
  return [...scripts, ...chunks];
}
