// Joins the entry and the chunks that a page will ask for anyway: one request, which also compresses better.
import { parse } from 'acorn';
import { BUNDLED_CHUNKS } from '../../../../adapters/platform/late-scripts';
import { widgets } from '../../../../generated/catalog';
import { findFirst } from '../../html/query';
import type { Draft } from '../draft';
import type { PageScript } from './page-scripts';

const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';
/** Pages call these as they load. */
const SERVICES_BY_GLOBAL = { setSmartSiteCookiesInternal: 'visits', insiteScripts: 'rules' };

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

/** Whether any other widget is due depends on the window. */
function chunksDueOn({ document }: Draft, scripts: PageScript[], disabled: string[]): string[] {
  const due = widgets.filter(
    ({ when, isReact, selector }) => (when === 'ready' || when === 'idle') && !isReact && findFirst(document, selector),
  );
  const statements = scripts.flatMap((script) => script.statements ?? []);
  const called = Object.entries(SERVICES_BY_GLOBAL).flatMap(([global, name]) =>
    statements.some(({ names }) => names.has(global)) ? { name, needs: [] } : [],
  );
  const wanted = [...due, ...called].filter(({ name }) => !disabled.includes(name));
  return [...new Set(wanted.flatMap(({ name, needs = [] }) => [name, ...needs]))].sort();
}

/** Gives the file's URL from the site's root. */
export async function publishBundle(draft: Draft, scripts: PageScript[], disabled: string[] = []): Promise<string> {
  const { cache, runtime, readBuilt, readChunk } = draft;
  const names = chunksDueOn(draft, scripts, disabled);
  const file = await cache.remember<string>(['bundle', runtime.version, names], async (save) => {
    const chunks = await Promise.all(names.map(async (name) => `"${name}":${asFunction(await readChunk(name))}`));
    const entry = (await readBuilt(runtime.urls.entry)).replace(COMPILE_HINT, '');
    return save(`${COMPILE_HINT}window.${BUNDLED_CHUNKS}={${chunks}};${entry}`, 'porchlight.js');
  });
  return draft.publish(file);
}
