import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { minify } from 'terser';
import type { Options } from 'tsup';

const CACHE_FOLDER = 'node_modules/.cache/porchlight';
/** Past this a file is a library, on which Terser takes many seconds to save about one percent. */
const LARGEST_BYTES = 40_000;

/** A second pass over esbuild's output. It is most of a build's time, so its results are kept. */
export const terserWithCache: NonNullable<Options['plugins']>[number] = {
  name: 'terser',
  async renderChunk(code) {
    if (code.length > LARGEST_BYTES) return;
    const options = { ecma: 2020 as const, module: this.format === 'esm', compress: { passes: 2 } };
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
