import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { minify } from 'terser';
import type { Options } from 'tsup';

const CACHE_FOLDER = 'node_modules/.cache/porchlight';
const SMALLEST_LIBRARY_BYTES = 40_000;
/** Only hls.js is larger. It loads with a video stream, beside which a saving of one percent is nothing. */
const LARGEST_BYTES = 250_000;
/** Inlining functions and reordering comparisons shorten a library's text, but make it larger once gzipped. */
const FOR_LIBRARIES = { reduce_funcs: false, lhs_constants: false };

/** A second pass over esbuild's output. It is most of a build's time, so its results are kept. */
export const terserWithCache: NonNullable<Options['plugins']>[number] = {
  name: 'terser',
  async renderChunk(code) {
    if (code.length > LARGEST_BYTES) return;
    const compress = { passes: 2, ...(code.length >= SMALLEST_LIBRARY_BYTES && FOR_LIBRARIES) };
    const options = { ecma: 2020 as const, module: this.format === 'esm', compress };
    const file = path.join(
      CACHE_FOLDER,
      createHash('sha256')
        .update(JSON.stringify([options, code]))
        .digest('hex'),
    );
    let minified = await readFile(file, 'utf8').catch(() => '');
    if (!minified) {
      minified = (await minify(code, options)).code ?? code;
      await mkdir(CACHE_FOLDER, { recursive: true });
      await writeFile(file, minified);
    }
    return { code: minified };
  },
};
