// As much of AMD as bundlers' output uses. RequireJS would take over every UMD script that loads meanwhile.
import { createCache } from '../../../core/helpers/cache';
import type { Runtime } from '../../../core/types';

interface Definition {
  name?: string;
  dependencies: string[];
  factory: unknown;
}

interface PageLoader {
  define?: { amd?: object };
  requirejs?(urls: string[], onLoad: (module: unknown) => void, onError: (error: unknown) => void): void;
  jQuery?: object;
}

const MODULES_KEPT = 200;
const page = window as PageLoader;

function toDefinition(args: unknown[]): Definition {
  const factory = args.pop();
  const name = args.find((arg) => typeof arg === 'string');
  return { name, factory, dependencies: args.find(Array.isArray) ?? ['require', 'exports', 'module'] };
}

export function createAmdLoader(runtime: Runtime): (url: string) => Promise<unknown> {
  const modules = createCache<unknown>(MODULES_KEPT);
  const loading = new Map<string, Definition[]>();
  let pageDefine: unknown;

  /** Only the scripts that we asked for see our `define`. Any other must go on setting its global. */
  function currentDefine() {
    const definitions = loading.get((document.currentScript as HTMLScriptElement | null)?.src ?? '');
    if (!definitions) return pageDefine;
    return Object.assign((...args: unknown[]) => void definitions.push(toDefinition(args)), { amd: {} });
  }

  async function definitionsIn(url: string): Promise<Definition[]> {
    const definitions: Definition[] = [];
    if (!loading.size) {
      pageDefine = page.define;
      const set = (value: unknown) => (pageDefine = value);
      Object.defineProperty(window, 'define', { configurable: true, get: currentDefine, set });
    }
    loading.set(url, definitions);
    try {
      await runtime.loadScript(url, true);
      return definitions;
    } finally {
      loading.delete(url);
      if (!loading.size) {
        delete page.define;
        if (pageDefine) Object.assign(window, { define: pageDefine });
      }
    }
  }

  /** The export of a script's unnamed module, or else of its last. `waiting` are the scripts that depend on it. */
  async function exportOf(url: string, waiting: string[]): Promise<unknown> {
    const definitions = await definitionsIn(url);
    const results = new Map<Definition, Promise<unknown>>();

    function dependency(id: string, parents: Definition[]): unknown {
      const sibling = definitions.find(({ name }) => name === id);
      if (sibling && parents.includes(sibling)) throw new Error(`The module ${id} in ${url} depends on itself`);
      if (sibling) return results.get(sibling) ?? results.set(sibling, evaluate(sibling, parents)).get(sibling);
      if (id === 'jquery' && page.jQuery) return page.jQuery;
      return load(new URL(/^https?:|\.js$/.test(id) ? id : `${id}.js`, url).href, [...waiting, url]);
    }

    async function evaluate(definition: Definition, parents: Definition[]): Promise<unknown> {
      const { dependencies, factory } = definition;
      const module = { exports: {} };
      const given = new Map<string, unknown>(Object.entries({ module, exports: module.exports }));
      given.set('require', (id: string) => {
        if (!given.has(id)) throw new Error(`${url} requires ${id} without listing it as a dependency`);
        return given.get(id);
      });
      const missing = dependencies.filter((id) => !given.has(id));
      await Promise.all(missing.map(async (id) => given.set(id, await dependency(id, [...parents, definition]))));
      if (typeof factory !== 'function') return factory;
      return factory(...dependencies.map((id) => given.get(id))) ?? module.exports;
    }

    const main = definitions.find(({ name }) => !name) ?? definitions[definitions.length - 1];
    return main && evaluate(main, []);
  }

  async function load(url: string, waiting: string[]): Promise<unknown> {
    if (waiting.includes(url)) throw new Error(`The module ${url} depends on itself`);
    await runtime.consent.whenGranted(undefined, url);
    if (page.requirejs) return new Promise((resolve, reject) => page.requirejs?.([url], resolve, reject));
    return modules.get(url, () => exportOf(url, waiting));
  }

  return (url) => load(new URL(url, document.baseURI).href, []);
}
