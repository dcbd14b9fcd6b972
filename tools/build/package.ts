// What apps import and bundle. Each source file stays a file, so that an app's bundler takes only what is imported
// and splits off each lazy part by itself. The libraries that we bundle are beside them, in `dist/vendor`.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build, type Plugin } from 'esbuild';
import { globSync } from 'tinyglobby';
import { cssAsText } from './plugins';

export const PACKAGE_ENTRIES = {
  index: 'entries/index.ts',
  react: 'entries/react.ts',
  core: 'entries/core.ts',
  renderer: 'entries/renderer.ts',
};

/** These must be the app's own copies. */
const FROM_APP = /^(react|react-dom|@preact\/signals-core)($|\/)/;
const COMMON = { bundle: true, format: 'esm', target: 'es2020', outdir: 'dist', logLevel: 'warning' } as const;

const entryNamed = (source: string) => Object.entries(PACKAGE_ENTRIES).find(([, file]) => file === source)?.[0];
const outputOf = (source: string) => entryNamed(source) ?? `modules/${source.replace(/\.tsx?$/, '')}`;
const fromRoot = (file: string) => path.relative('.', file).replaceAll(path.sep, '/');

/** Builds some sources, and notes what they import: more of ours, and libraries by the name of their output. */
function keepImports(sources: Set<string>, libraries: Map<string, string>): Plugin {
  return {
    name: 'keep-imports',
    setup({ onResolve, resolve }) {
      onResolve({ filter: /./ }, async ({ path: specifier, importer, kind, resolveDir, pluginData }) => {
        if (kind === 'entry-point' || pluginData || specifier.includes('.css')) return;
        if (FROM_APP.test(specifier)) return { external: true };
        let output = `vendor/${specifier.replace(/\.js$/, '').replace(/\W+/g, '-').replace(/^-/, '')}`;
        if (specifier.startsWith('.')) {
          const { path: file, errors } = await resolve(specifier, { kind, resolveDir, pluginData: true });
          if (errors.length) return { errors };
          sources.add(fromRoot(file));
          output = outputOf(fromRoot(file));
        } else libraries.set(output, specifier);
        const relative = path.posix.relative(path.posix.dirname(outputOf(fromRoot(importer))), output);
        return { path: `${relative.startsWith('.') ? '' : './'}${relative}.js`, external: true };
      });
    },
  };
}

/** `porchlight/strings/es` and the like, for a provider's `strings`. */
async function writeStrings() {
  await mkdir('dist/strings', { recursive: true });
  for (const file of globSync('translations/*.json')) {
    const output = `dist/strings/${path.basename(file, '.json')}`;
    await writeFile(`${output}.js`, `export default ${await readFile(file, 'utf8')}`);
    await writeFile(`${output}.d.ts`, 'declare const strings: Record<string, string>;\nexport default strings;\n');
  }
}

export async function buildPackage(): Promise<void> {
  const sources = new Set(Object.values(PACKAGE_ENTRIES));
  const libraries = new Map<string, string>();
  for (let built = 0; built < sources.size; ) {
    const entryPoints = [...sources].slice(built).map((source) => ({ in: source, out: outputOf(source) }));
    built = sources.size;
    await build({ ...COMMON, entryPoints, platform: 'neutral', plugins: [cssAsText, keepImports(sources, libraries)] });
  }
  await writeFile('dist/modules/package.json', `${JSON.stringify({ type: 'module', sideEffects: false })}\n`);
  await build({
    ...COMMON,
    entryPoints: Object.fromEntries(libraries),
    chunkNames: 'vendor/[hash]',
    splitting: true,
    minify: true,
    external: ['react'],
    // With an AMD loader on the page, a UMD library would register there and export nothing.
    define: { define: 'undefined' },
  });
  await writeStrings();
  await build({ entryPoints: { react: 'entries/react.css' }, outdir: 'dist', bundle: true });
}
