/**
 * The file name of a chunk. Deriving it spares the entry a table of eighty hashes, and a name
 * made of hashes gives content blockers nothing to match. `buildHash` covers every chunk's content.
 */
export function chunkFile(name: string, buildHash: string): string {
  const nameHash = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0);
  return `${buildHash}-${nameHash.toString(36)}.js`;
}
