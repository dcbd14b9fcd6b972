/** `all` covers every chunk's content. A library has a hash of its own, so a release that leaves it alone keeps its name. */
export type ChunkHashes = Record<string, string>;

/**
 * The file name of a chunk. Deriving it spares the entry a table of eighty hashes, and a name
 * made of hashes gives content blockers nothing to match.
 */
export function chunkFile(name: string, hashes: ChunkHashes): string {
  const nameHash = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0);
  return `${hashes[name] ?? hashes.all}-${nameHash.toString(36)}.js`;
}
