import fc from 'fast-check';
import { InputError } from '../../host/errors';

/** `PROPERTY_RUNS=20000` searches further along the same seed. */
const options = { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 150) };

/** Takes arbitraries, and then a function that throws or returns `false` for a case that is wrong. */
export function forAll(...parameters) {
  const holds = parameters.pop();
  return fc.assert(
    fc.asyncProperty(...parameters, async (...values) => (await holds(...values)) !== false),
    options,
  );
}

/** Text made of the pieces that matter to a parser, which random characters would seldom form. */
export const textOf = (pieces, maxLength = 12) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((chosen) => chosen.join(''));

/** What `read` returns, or nothing if it refuses its input in words meant for the owner. */
export function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
