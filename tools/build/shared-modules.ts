// Points a chunk's imports at modules that are already on the page. An unknown name fails the build.
import type { Plugin } from 'esbuild';
import * as attributes from '../../core/helpers/attributes';
import * as create from '../../core/helpers/create';
import * as dom from '../../core/helpers/dom';
import * as keyboard from '../../core/helpers/keyboard';
import * as near from '../../core/helpers/near';
import * as scope from '../../core/helpers/scope';
import { type SharedModule, sharedModuleKey } from '../../core/shared-modules';
import { sharedHelpers } from '../../entries/shared-helpers';

const HELPER_IMPORTS = /(^\.|\/helpers)\/(attributes|create|dom|keyboard|near|scope)$/;
const RENDERER_IMPORTS =
  /^(react|react\/jsx-runtime|use-sync-external-store\/shim\/index\.js|@nanostores\/react)$|\/adapters\/react$/;

const lookUp = (key: string | number) => `/* @__PURE__ */ shared(${JSON.stringify(key)})`;
const byName = (names: string[]) => names.map((name): [string, string] => [name, lookUp(name)]);

function fromSharedModule(module: SharedModule, filter: RegExp, exports: [name: string, code: string][]): Plugin {
  const namespace = `shared-${module}`;
  const contents = [
    `const shared = (key) => ${sharedModuleKey(module)}[key];`,
    ...exports.map(([name, code]) => `export const ${name} = ${code};`),
  ].join('\n');
  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter }, () => ({ path: module, namespace }));
      build.onLoad({ filter: /./, namespace }, () => ({ contents }));
    },
  };
}

export const helpersFromEntry = fromSharedModule(
  'helpers',
  HELPER_IMPORTS,
  Object.entries({ ...attributes, ...create, ...dom, ...keyboard, ...near, ...scope }).map(([name, value]) => {
    if (!sharedHelpers.includes(value)) throw new Error(`Add ${name} to entries/shared-helpers.ts`);
    return [name, lookUp(sharedHelpers.indexOf(value))];
  }),
);

export const sharedSignals = fromSharedModule(
  'signals',
  /^@preact\/signals-core$/,
  byName(['computed', 'effect', 'Signal', 'signal']),
);

export const sharedRenderer = (exports: string[]): Plugin =>
  fromSharedModule('renderer', RENDERER_IMPORTS, byName(exports));
