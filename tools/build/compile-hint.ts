import type { Options } from 'tsup';

const HINT = '//# allFunctionsCalledOnLoad\n';
/** Below this there is too little to compile for the hint to earn its bytes. */
const SMALLEST_BYTES = 2500;
/** Past this a file is a library, most of which never runs. */
const LARGEST_BYTES = 30_000;

/**
 * Has Chromium compile a whole file in the background as it downloads, and not each function on
 * the main thread at its first call. A chunk is only fetched when it is about to run.
 */
export const compileHint: NonNullable<Options['plugins']>[number] = {
  name: 'compile-hint',
  renderChunk: (code) =>
    code.length > SMALLEST_BYTES && code.length < LARGEST_BYTES ? { code: HINT + code } : undefined,
};
