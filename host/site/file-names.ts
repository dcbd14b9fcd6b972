// wget keeps an address's query in the name of the file that it saves: `site.css?v=3`, or `site.css@v=3` on Windows.
// With -E it adds `.css` or `.html` after that.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { lookup } from 'mrmime';

const TYPES_UNKNOWN_TO_MRMIME: Record<string, string | undefined> = {
  '.ico': 'image/x-icon',
  '.m3u8': 'application/vnd.apple.mpegurl',
};

const TYPES_BY_PATH = new Map([
  ['.well-known/apple-app-site-association', 'application/json'],
  ['feed/rss2', 'application/rss+xml'],
  ['feed/atom', 'application/atom+xml'],
]);

const typeOfExtension = (extension: string) => lookup(extension) ?? TYPES_UNKNOWN_TO_MRMIME[extension];

/** `logo@2x.png` has no query. */
function nameBeforeQuery(sitePath: string): string | undefined {
  const [, name, mark] = /^([^?@]*)([?@])/.exec(path.posix.basename(sitePath)) ?? [];
  return mark === '?' || (name && typeOfExtension(path.extname(name))) ? name : undefined;
}

/** In lower case. Browsers save a page's scripts as `name.js.download`. */
export function extensionOf(sitePath: string): string {
  const last = path.extname(sitePath.replace(/\.download$/, '')).toLowerCase();
  const name = nameBeforeQuery(sitePath);
  if (name === undefined) return last;
  return [path.extname(name).toLowerCase(), last].find(typeOfExtension) ?? '';
}

export const contentTypeOf = (sitePath: string) =>
  TYPES_BY_PATH.get(sitePath) ?? typeOfExtension(extensionOf(sitePath));

function decoded(query: string): string {
  try {
    return decodeURIComponent(query).replaceAll('/', '%2F');
  } catch {
    return query;
  }
}

/** The names under which a mirror may have saved a path with a query, given without its `?`. */
export function savedNamesOf(sitePath: string, query: string): string[] {
  const spellings = new Set([query.replaceAll('/', '%2F'), decoded(query)]);
  const names = [...spellings].flatMap((spelling) => [`${sitePath}?${spelling}`, `${sitePath}@${spelling}`]);
  return names.flatMap((name) => [name, `${name}.html`, `${name}.css`]);
}

/** A static host finds no file by its query, takes the type from the name's end, and may refuse a `?` in it. */
export function staticNameOf(sitePath: string): string {
  const name = nameBeforeQuery(sitePath);
  if (name === undefined) return sitePath;
  const hash = createHash('sha1').update(path.posix.basename(sitePath)).digest('hex').slice(0, 8);
  return path.posix.join(path.posix.dirname(sitePath), `${path.parse(name).name}-${hash}${extensionOf(sitePath)}`);
}
