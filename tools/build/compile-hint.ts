import type { Options } from 'tsup';
import { COMPILE_HINT } from '../../adapters/platform/late-scripts';

/** Below this there is too little to compile for the hint to earn its bytes. */
const SMALLEST_BYTES = 2500;
/** Past this a file is a library, most of which never runs. */
const LARGEST_BYTES = 30_000;

/** Spares the main thread from compiling each function at its first call. A chunk is only fetched when it is about to run. */
export const compileHint: NonNullable<Options['plugins']>[number] = {
  name: 'compile-hint',
  renderChunk: (code) =>
    code.length > SMALLEST_BYTES && code.length < LARGEST_BYTES ? { code: COMPILE_HINT + code } : undefined,
};
