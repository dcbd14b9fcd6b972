// The builder's start-up code, inline or joined into an export's `Scripts/{device}.js`. It is parsed, never run.
import { type Node, parse } from 'acorn';

const SETS_RUNTIME_PROPERTIES = /^(window\.)?(rtCommonProps|rtFlags)\b/;
const SETS_PAGE_DATA = /^window\.(popups|brandingColors|customWidgets\w+)\b[^=(]*=/;
const OPENS_JSON_OBJECT = /^\s*((["']).*\2\s*)?$/;
const LINE_THAT_IS_NOT_JSON = /^[ \t]*[^\s"“”'{}[\],:]/m;
/** Start-up code alone is 5 to 12 kB, and with the old runtime in it 320 kB and up. */
const SMALLEST_BUNDLE = 100_000;

export const isDeviceScript = (sitePath: string) => /(^|\/)Scripts\/(desktop|tablet|mobile)\.js$/i.test(sitePath);

export function statementsOf(source: string): Node[] | undefined {
  try {
    return parse(source, { ecmaVersion: 'latest' }).body;
  } catch {
    return undefined;
  }
}

function without(source: string, statements: Node[]): string {
  const starts = [0, ...statements.map(({ end }) => end)];
  // The semicolon keeps the neighbours of a removed statement from running together.
  return starts.map((start, index) => source.slice(start, statements[index]?.start)).join(';');
}

function syntaxErrorPosition(source: string): number | undefined {
  try {
    parse(source, { ecmaVersion: 'latest' });
    return undefined;
  } catch (error) {
    return (error as { pos: number }).pos;
  }
}

/** The length of the JSON that `text` starts with. Owners' JSON-LD is often invalid, so only braces are counted. */
function lengthOfJson(text: string): number {
  let depth = 0;
  for (const token of text.matchAll(/"(?:[^"\\]|\\.)*"|[{}]/gs)) {
    if (token[0] === '{') depth++;
    if (token[0] === '}' && --depth === 0) return token.index + 1;
  }
  const nextCode = text.search(LINE_THAT_IS_NOT_JSON);
  return nextCode < 0 ? text.length : nextCode;
}

/** The exporter joins all of the head's scripts, JSON-LD and other JSON included, and then nothing in the file runs. */
function withoutStrayJson(source: string): string {
  const position = syntaxErrorPosition(source);
  if (position === undefined) return source;
  const start = source.lastIndexOf('{', position);
  const before = source.slice(0, start);
  // What comes before parses only if the brace stands at the top level, and is not part of some real statement.
  const isStray = start >= 0 && OPENS_JSON_OBJECT.test(source.slice(start + 1, position)) && statementsOf(before);
  return isStray ? withoutStrayJson(`${before};${source.slice(start + lengthOfJson(source.slice(start)))}`) : source;
}

/** Code that installs the old runtime's service worker, or that removes every worker, ours included. */
function isServiceWorkerCode(code: string): boolean {
  return code.includes('serviceWorker') && /runtime-service-worker\.js|['"]druntime/.test(code);
}

export function withoutServiceWorker(source: string): string {
  if (!isServiceWorkerCode(source)) return source;
  const statements = statementsOf(source) ?? [];
  const unwanted = statements.filter(({ start, end }) => isServiceWorkerCode(source.slice(start, end)));
  return unwanted.length && unwanted.length === statements.length ? '' : without(source, unwanted);
}

/** In a bundle the site's data comes first, and ends with the runtime's properties. The old runtime follows. */
function withoutBundledRuntime(source: string, statements: Node[]): string {
  const matches = (pattern: RegExp) => (node: Node) => pattern.test(source.slice(node.start, node.start + 200));
  const dataEnd = statements.findLast(matches(SETS_RUNTIME_PROPERTIES))?.end;
  if (!dataEnd || source.length < SMALLEST_BUNDLE || !source.includes('layoutManager', dataEnd)) return source;
  const laterData = statements.filter((node) => node.start >= dataEnd).filter(matches(SETS_PAGE_DATA));
  return [source.slice(0, dataEnd), ...laterData.map(({ start, end }) => source.slice(start, end))].join(';\n');
}

/** A device script that parses and holds no runtime. One that is past mending comes back unchanged. */
export function repairDeviceScript(source: string): string {
  const mended = withoutStrayJson(source);
  const statements = statementsOf(mended);
  return statements ? withoutServiceWorker(withoutBundledRuntime(mended, statements)) : source;
}
