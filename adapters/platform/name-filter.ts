// A Bloom filter: thousands of names in a byte and a half each. It takes one stranger in 300 for a member.

const BITS_A_NAME = 12;
const PROBES = 8;
/** Each character holds six bits, from `?` up, which keeps clear of what an attribute would escape. */
const [BITS_A_CHARACTER, ZERO] = [6, 63];

function bitsOf(name: string, characters: number): number[] {
  return Array.from({ length: PROBES }, (_, probe) => {
    let hash = Math.imul(probe + 1, 0x9e3779b1);
    for (const letter of name) hash = Math.imul(hash ^ (hash >>> 15) ^ letter.charCodeAt(0), 0x5bd1e995);
    return ((hash ^ (hash >>> 13)) >>> 0) % (characters * BITS_A_CHARACTER);
  });
}

export function encodeNames(names: string[]): string {
  const cells = new Uint8Array(Math.ceil((names.length * BITS_A_NAME) / BITS_A_CHARACTER) + 16);
  for (const bit of names.flatMap((name) => bitsOf(name, cells.length))) {
    const cell = Math.floor(bit / BITS_A_CHARACTER);
    cells[cell] = (cells[cell] as number) | (1 << (bit % BITS_A_CHARACTER));
  }
  return Array.from(cells, (cell) => String.fromCharCode(ZERO + cell)).join('');
}

export const mayHoldName = (filter: string, name: string): boolean =>
  bitsOf(name, filter.length).every(
    (bit) => ((filter.charCodeAt(bit / BITS_A_CHARACTER) - ZERO) >> (bit % BITS_A_CHARACTER)) & 1,
  );
