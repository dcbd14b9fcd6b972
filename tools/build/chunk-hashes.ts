import { createHash } from 'node:crypto';
import type { ChunkHashes } from '../../core/helpers/chunk-file';

/** Each costs the entry ten bytes, which only the heavy ones repay. */
const LIBRARIES = ['react', 'leaflet', 'photoswipe', 'hls'];

const hashOf = (content: unknown) => createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 10);

/** Takes each chunk's code by its name. */
export const hashChunks = (contents: Map<string, string>): ChunkHashes => ({
  all: hashOf([...contents]),
  ...Object.fromEntries(LIBRARIES.map((name) => [name, hashOf([name, contents.get(name)])])),
});
