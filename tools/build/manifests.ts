// Finds the lazy modules: every folder with a `manifest.ts`.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { globSync } from 'tinyglobby';
import type { Manifest } from '../../core/types';

/** `source` is the `index` beside the manifest. React draws the module if that is a `.tsx` file. */
export type Module = Manifest & { source: string; isReact: boolean };

const orderOf = (module: Module) => (module.kind === 'widget' && module.order) || Number.MAX_SAFE_INTEGER;

async function readManifest(file: string, root: string): Promise<Module[]> {
  const [source] = globSync(`${path.posix.dirname(file)}/index.{ts,tsx}`, { cwd: root });
  if (!source) throw new Error(`${file} has no index.ts or index.tsx beside it`);
  const manifests: Manifest | Manifest[] = (await import(pathToFileURL(path.resolve(root, file)).href)).default;
  if (!manifests) throw new Error(`${file} has no default export`);
  return [manifests].flat().map((manifest) => ({ ...manifest, source, isReact: source.endsWith('.tsx') }));
}

/** Widgets come first, in the order that they start. */
export async function findModules(root = '.'): Promise<Module[]> {
  const files = globSync('{core,adapters,widgets}/**/manifest.ts', { cwd: root });
  const modules = (await Promise.all(files.map((file) => readManifest(file, root)))).flat();
  for (const { name, source } of modules) {
    const other = modules.find((module) => module.name === name && module.source !== source);
    if (other) throw new Error(`${source} and ${other.source} are both named ${name}`);
  }
  return modules.sort((a, b) => orderOf(a) - orderOf(b) || (a.name < b.name ? -1 : 1));
}
