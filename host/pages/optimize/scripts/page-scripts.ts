// Every piece of code that a page runs, and where it stands.
import { HELD, HELD_SRC, HELD_TYPE } from '../../../../adapters/platform/held-back';
import { createCache } from '../../../../core/helpers/cache';
import { resolveLocalUrl } from '../../../site/urls';
import { contentOf, isHtml } from '../../html/document';
import { attribute, type Element, findAll } from '../../html/query';
import { isJQueryUrl, isMigrateUrl } from '../../upgrade/jquery';
import { isOurEntry, runsAsCode } from '../../upgrade/script-tags';
import { isDeviceScript } from '../../upgrade/start-up-script';
import { hashOf } from '../cache';
import type { PageSource } from '../source';
import { readStatements, type Statement } from './syntax';
import { type Timing, timingOfEvent } from './timing';

export interface PageScript {
  /** A script's tag, or the element that has a handler. */
  element: Element;
  /** `inline` and `device` are the builder's to write, and so ours to edit. */
  kind: 'inline' | 'device' | 'file' | 'remote' | 'handler' | 'jquery' | 'migrate' | 'runtime' | 'guard';
  url?: string;
  /** For the report. */
  name: string;
  code: string;
  /** Absent for code that cannot be read. */
  statements?: Statement[];
  start: Timing;
}

const SCRIPTS_KEPT = 50;
const LONGEST_CODE = 1_000_000;
const NAME_LENGTH = 60;

const parsed = createCache<Statement[]>(SCRIPTS_KEPT);
const typeOf = (script: Element) => attribute(script, attribute(script, HELD) === undefined ? 'type' : HELD_TYPE) ?? '';
const has = (element: Element, name: string) => attribute(element, name) !== undefined;

export const isDeferred = (script: Element) =>
  typeOf(script) === 'module' || (has(script, 'defer') && has(script, 'src'));

/** Code that does not parse never runs, so it needs nothing. */
async function statementsIn(code: string, isModule = false): Promise<Statement[] | undefined> {
  if (code.length > LONGEST_CODE || (isModule && /\bimport\b/.test(code))) return undefined;
  return parsed.get(hashOf(code) + isModule, async () => readStatements(code, isModule ? 'module' : 'script') ?? []);
}

async function readScript(element: Element, { document, path, readLocal }: PageSource): Promise<PageScript[]> {
  const url = attribute(element, 'src') ?? attribute(element, HELD_SRC);
  const isModule = typeOf(element) === 'module';
  const start = has(element, HELD) ? 'input' : isDeferred(element) ? 'ready' : 'parsing';
  if (url === undefined) {
    const code = contentOf(document, element);
    const name = `the inline script “${code.trim().replace(/\s+/g, ' ').slice(0, NAME_LENGTH)}…”`;
    return [{ element, kind: 'inline', name, code, statements: await statementsIn(code, isModule), start }];
  }

  const local = resolveLocalUrl(url, path);
  const script = { element, url, name: local?.path ?? url, code: '', start } as const;
  const known = (kind: PageScript['kind']) => [{ ...script, kind, statements: [] }];
  if (isOurEntry(element)) return known('runtime');
  if (attribute(element, 'id') === 'porchlight-guard') return known('guard');
  if (!local) return [{ ...script, kind: 'remote' }];

  const code = (await readLocal(url))?.text();
  // `serve` answers for our own copies, which are not among the site's files.
  if (code === undefined && !has(element, 'data-porchlight')) return [];
  if (start === 'parsing' && isMigrateUrl(url)) return known('migrate');
  if (start === 'parsing' && isJQueryUrl(url)) return known('jquery');
  const kind = start === 'parsing' && isDeviceScript(local.path) && !has(element, 'async') ? 'device' : 'file';
  return [{ ...script, kind, code: code ?? '', statements: await statementsIn(code ?? '', isModule) }];
}

async function readHandlers(element: Element): Promise<PageScript[]> {
  const handlers = element.attrs.flatMap(({ name, value }) => {
    if (name === 'href' && /^\s*javascript:/i.test(value)) return { event: 'click', name, value };
    return name.startsWith('on') ? { event: name.slice(2), name, value } : [];
  });
  return Promise.all(
    handlers.map(async ({ event, name, value }) => ({
      element,
      kind: 'handler' as const,
      name: `the ${name} of <${element.tagName}>`,
      code: value,
      statements: await statementsIn(`(function(){${value}\n})()`),
      start: timingOfEvent(event),
    })),
  );
}

/** In document order, and then the handlers. */
export async function readPageScripts(source: PageSource): Promise<PageScript[]> {
  const tags = findAll(source.document, 'script:not(#porchlight-head,#porchlight-device,#porchlight-strings)').filter(
    (script) => isHtml(script) && runsAsCode(typeOf(script)),
  );
  const scripts = await Promise.all([
    ...tags.map((script) => readScript(script, source)),
    ...source.document.elements.map(readHandlers),
  ]);
  return scripts.flat();
}
