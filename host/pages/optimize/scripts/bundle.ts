// Joins the entry and the chunks that a page will ask for anyway: one request, which also compresses better.
import { parse } from 'acorn';
import { BUNDLED_CHUNKS, COMPILE_HINT } from '../../../../adapters/platform/late-scripts';
import type { Draft } from '../draft';

/** A chunk imports nothing, so its exports are all that keeps it from being a function's body. */
function asFunction(chunk: string): string {
  const { body } = parse(chunk, { ecmaVersion: 'latest', sourceType: 'module' });
  const exports = body.filter((node) => node.type === 'ExportNamedDeclaration');
  const text = ({ start, end }: { start: number; end: number }) => chunk.slice(start, end);
  const members = exports.flatMap(({ specifiers }) =>
    specifiers.map((each) => `${text(each.exported)}:${text(each.local)}`),
  );
  const code = body.filter((node) => node.type !== 'ExportNamedDeclaration').map(text);
  return `async()=>{"use strict";${code.join(';')};return{${members}}}`;
}

/** Gives the file's URL from the site's root. */
export async function publishBundle(draft: Draft, names: string[]): Promise<string> {
  const { cache, runtime, readBuilt, readChunk } = draft;
  const file = await cache.remember<string>(['bundle', runtime.version, names], async (save) => {
    const chunks = await Promise.all(names.map(async (name) => `"${name}":${asFunction(await readChunk(name))}`));
    const entry = (await readBuilt(runtime.urls.entry)).replace(COMPILE_HINT, '');
    return save(`${COMPILE_HINT}window.${BUNDLED_CHUNKS}={${chunks}};${entry}`, 'porchlight.js');
  });
  return draft.publish(file);
}
