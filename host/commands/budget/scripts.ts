import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Metric } from './metrics';
import type { LoadedScript, ScriptFile } from './report';

export interface BuiltScript extends Required<ScriptFile> {
  file: string;
}

export const ENTRY_NAME = 'porchlight';
const MAP_LIBRARY = 'leaflet';
const ENTRY_FILE = /^([0-9a-f]+\.)?porchlight\.js$/;
/** The hash of a build, then that of the chunk's name, which is the same in every build. */
const CHUNK_FILE = /^[0-9a-f]{10}(-[0-9a-z]{1,7}\.js)$/;
const STRINGS_FILE = /^strings-[a-z]+\.js$/;
/** jQuery and Migrate, but no plug-in. The builder adds `d-js-`, and a browser adds `.download` in a saved page. */
const JQUERY_FILE = /^(d-js-)?jquery([.-]migrate)?([.-]\d[\d.]*)?(\.slim)?(\.min)?\.js(\.\w+)?$/i;

/** The same on every server, whatever compression it uses. */
export const gzipSize = (content: Buffer): number => gzipSync(content, { level: 9 }).length;

/** The browser files in a `dist` folder. */
export async function readBuiltScripts(dist: string): Promise<BuiltScript[]> {
  const listed: BuiltScript[] = JSON.parse(await readFile(path.join(dist, 'chunks.json'), 'utf8'));
  const withSize = async ({ name, file, modules }: BuiltScript) => {
    return { name, file, modules, gzipBytes: gzipSize(await readFile(path.join(dist, 'browser', file))) };
  };
  return Promise.all(listed.map(withSize));
}

export type Identify = (url: string) => Pick<LoadedScript, 'name' | 'owner'>;

/** Names the scripts of a site at `origin`. A query is left out, since it often changes with every deploy. */
export function createIdentify(origin: string, built: BuiltScript[]): Identify {
  return (url) => {
    const address = url.startsWith('http') && URL.parse(url);
    if (!address) return { name: 'a script with no address', owner: 'site' };
    const fileName = path.posix.basename(address.pathname);
    if (ENTRY_FILE.test(fileName)) return { name: ENTRY_NAME, owner: 'runtime' };
    const ending = CHUNK_FILE.exec(fileName)?.[1];
    const chunk = ending && built.find(({ file }) => file.endsWith(ending));
    if (chunk) return { name: chunk.name, owner: 'runtime' };
    const name = (address.origin === origin ? '' : address.origin) + address.pathname;
    if ((ending || STRINGS_FILE.test(fileName)) && address.pathname.includes(ENTRY_NAME))
      return { name, owner: 'runtime' };
    return { name, owner: JQUERY_FILE.test(fileName) ? 'jquery' : 'site' };
  };
}

/** A page cannot have a map without the map library, nor speak its language without the strings. */
const isUnavoidable = (name: string) => name === MAP_LIBRARY || STRINGS_FILE.test(path.posix.basename(name));

/** jQuery is the page's own choice, and counts nowhere. */
export function countedIn(metric: Metric, scripts: LoadedScript[]): LoadedScript[] {
  return scripts.filter(({ name, owner }) =>
    metric === 'runtimeBytes' ? owner === 'runtime' && !isUnavoidable(name) : owner !== 'jquery',
  );
}

/** A place in a script, as the browser's tools report it. */
export interface CodePlace {
  url?: string;
  functionName?: string;
  /** From 1. */
  lineNumber?: number;
}

export function describeCode({ url = '', functionName, lineNumber }: CodePlace, identify: Identify): string {
  const { name, owner } = identify(url);
  // A chunk is one minified line.
  if (owner === 'runtime') return `the ${name} chunk`;
  return `${functionName ? `${functionName} in ` : ''}${name}${lineNumber ? `, line ${lineNumber}` : ''}`;
}
