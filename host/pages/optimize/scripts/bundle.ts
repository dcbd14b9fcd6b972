// Joins the entry and the chunks that a page will ask for anyway: one request, which also compresses better.
import { parse } from 'acorn';
import { BUNDLED_CHUNKS, COMPILE_HINT } from '../../../../adapters/platform/late-scripts';
import type { WidgetEntry } from '../../../../core/types';
import { widgets } from '../../../../generated/catalog';
import { findAll } from '../../html/query';
import type { Draft } from '../draft';
import type { Layout } from '../pictures/rough-layout';
import { startsInView } from '../pictures/screens';
import type { PageScript } from './page-scripts';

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

/** The chunks that every visit asks for with no input. Whether any other is due depends on the window. */
export function chunksDueOn({ document, settings }: Draft, scripts: PageScript[], layouts: Layout[]): string[] {
  const startsAtOnce = ({ when, selector }: WidgetEntry) => {
    const elements = findAll(document, selector);
    const showsOne = (layout: Layout) => elements.some((element) => startsInView(layout, element));
    if (when === 'visible') return layouts.length > 0 && layouts.every(showsOne);
    return (when === 'ready' || when === 'idle') && elements.length > 0;
  };
  const due = widgets.filter((widget) => !widget.isReact && startsAtOnce(widget));
  const statements = scripts.flatMap((script) => script.statements ?? []);
  const called = Object.entries(SERVICES_BY_GLOBAL).flatMap(([global, name]) =>
    statements.some(({ names }) => names.has(global)) ? { name, needs: [] } : [],
  );
  const wanted = [...due, ...called].filter(({ name }) => !settings.disabledWidgets?.includes(name));
  return [...new Set(wanted.flatMap(({ name, needs = [] }) => [name, ...needs]))].sort();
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
