import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

type Cost = Record<'N' | 'r' | 'p', number>;

/** 32 MB for each hash. It is stored with the hash, so that it can be raised later. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

const derive = (password: string, salt: string, cost: Cost) =>
  new Promise<Buffer>((resolve, reject) => {
    // Keyboards differ in how they compose accents.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });

/** Among the first that a guesser tries: in a list of leaked passwords, or a few characters over and over. */
export async function isCommonPassword(password: string): Promise<boolean> {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  const plain = password.normalize('NFKC').toLowerCase();
  return /^(.{1,4})\1+$/s.test(plain) || dictionary['passwords-common'].includes(plain.trim());
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join(':');
}

/** Takes as long without a hash as with one, so that the time does not tell who is registered. */
export async function matchesPassword(password: string, hash: string | undefined): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = '', key = ''] = hash.split(':');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  return timingSafeEqual(await derive(password, salt, cost), Buffer.from(key, 'hex'));
}
