import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { createCache } from '../../../core/helpers/cache';
import { revisionOf, type SiteFile } from '../../site/files';
import { type Bytes, KINDS } from './result';
import { typeOf } from './server';

const SIZES_KEPT = 500;
const TYPES = [/html/, /css/, /javascript/, /font/, /^image/, /./];
const IS_COMPRESSED_BY_HOSTS = /^text|javascript|json|xml|[ot]tf/;
const gzippedSizes = createCache<number>(SIZES_KEPT);

/** Video and sound are left out, since how much of them is fetched depends on the time spent. */
export async function bytesByKind(files: SiteFile[]): Promise<Bytes> {
  const bytes = Object.fromEntries(KINDS.map((kind) => [kind, 0])) as Bytes;
  for (const file of files) {
    const type = typeOf(file.path);
    if (/^(video|audio)/.test(type)) continue;
    bytes[KINDS[TYPES.findIndex((pattern) => pattern.test(type))] as keyof Bytes] += IS_COMPRESSED_BY_HOSTS.test(type)
      ? await gzippedSizes.get(revisionOf(file), async () => gzipSync(await readFile(file.location)).length)
      : file.size;
  }
  return bytes;
}
