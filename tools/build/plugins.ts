import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { type Metafile, type Plugin, transform } from 'esbuild';

export const BROWSER_TARGETS = ['chrome90', 'firefox90', 'safari15'];

/** `import css from './x.css?text'` gives the minified sheet as a string, so a widget stays one request. */
export const cssAsText: Plugin = {
  name: 'css-as-text',
  setup(build) {
    build.onResolve({ filter: /\.css\?text$/ }, async ({ path: specifier, resolveDir, kind }) => {
      const sheet = await build.resolve(specifier.replace('?text', ''), { resolveDir, kind });
      return { path: `${path.relative('.', sheet.path)}?text`, namespace: 'css', errors: sheet.errors };
    });
    build.onLoad({ filter: /\?text$/, namespace: 'css' }, async ({ path: file }) => {
      const source = await readFile(file.replace('?text', ''), 'utf8');
      const { code } = await transform(source, { loader: 'css', minify: true, target: BROWSER_TARGETS });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};

/** Hands over esbuild's account of a build, which tsup would otherwise only write beside the output. */
export function reportTo(receive: (metafile: Metafile) => void): Plugin {
  return {
    name: 'report',
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => void (metafile && receive(metafile)));
    },
  };
}
