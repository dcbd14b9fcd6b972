// Points a chunk's imports at modules that are already on the page. An unknown name fails the build.
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';
import * as attributes from '../../core/helpers/attributes';
import * as cache from '../../core/helpers/cache';
import * as create from '../../core/helpers/create';
import * as dom from '../../core/helpers/dom';
import { sharedHelpers } from '../../core/helpers/in-entry';
import * as keyboard from '../../core/helpers/keyboard';
import * as near from '../../core/helpers/near';
import * as scope from '../../core/helpers/scope';
import * as urls from '../../core/helpers/urls';
import { type SharedModule, sharedModuleKey } from '../../core/shared-modules';

const HELPERS = { attributes, cache, create, dom, keyboard, near, scope, urls };
const RENDERER_IMPORTS = /^(react|react\/jsx-runtime|@nanostores\/react)$/;

const lookUp = (key: string | number) => `/* @__PURE__ */ shared(${JSON.stringify(key)})`;
const byName = (names: string[]) => names.map((name): [string, string] => [name, lookUp(name)]);

interface Replaced {
  packages?: RegExp;
  /** Our own modules, by path from the project's root. Any other module of the same name is left alone. */
  files?: string[];
}

function fromSharedModule(
  module: SharedModule,
  { packages, files = [] }: Replaced,
  exports: [string, string][],
): Plugin {
  const paths = files.map((file) => fileURLToPath(new URL(`../../${file}`, import.meta.url)));
  const namespace = `shared-${module}`;
  const contents = [
    `const shared = (key) => ${sharedModuleKey(module)}[key];`,
    ...exports.map(([name, code]) => `export const ${name} = ${code};`),
  ].join('\n');
  return {
    name: namespace,
    setup(build) {
      const shared = { path: module, namespace };
      if (packages) build.onResolve({ filter: packages }, () => shared);
      build.onResolve({ filter: /^\./ }, ({ resolveDir, path: specifier }) =>
        paths.includes(path.resolve(resolveDir, specifier)) ? shared : undefined,
      );
      build.onLoad({ filter: /./, namespace }, () => ({ contents }));
    },
  };
}

export const helpersFromEntry = fromSharedModule(
  'helpers',
  { files: Object.keys(HELPERS).map((name) => `core/helpers/${name}`) },
  Object.values(HELPERS)
    .flatMap(Object.entries)
    .map(([name, value]) => {
      if (!sharedHelpers.includes(value)) throw new Error(`Add ${name} to core/helpers/in-entry.ts`);
      return [name, lookUp(sharedHelpers.indexOf(value))];
    }),
);

export const sharedRenderer = (exports: string[]): Plugin =>
  fromSharedModule(
    'renderer',
    { packages: RENDERER_IMPORTS, files: ['adapters/react', 'adapters/react/island'] },
    byName(exports),
  );
