import { readAttribute } from '../../core/helpers/attributes';
import type { Log } from '../../core/types';

// Strings are matched whole and first, so that nothing inside one is taken for a key or a comma.
const TOKEN = /"(?:[^"\\]|\\.)*"|'((?:[^'\\]|\\.)*)'|([\w$]+)(\s*:)?|,(?=\s*[}\]])/g;

function toStrictToken(token: string, singleQuoted?: string, word?: string, colon?: string): string {
  if (singleQuoted === undefined) return colon ? `"${word}":` : token === ',' ? '' : token;
  return `"${singleQuoted.replace(/\\.|"/g, (part) => (part === '"' ? '\\"' : part === "\\'" ? "'" : part))}"`;
}

/** JSON that may have bare keys, single quotes and trailing commas. Nothing is evaluated. Throws on anything else. */
export function parseLooseJson(text: string): unknown {
  return JSON.parse(text.replace(TOKEN, toStrictToken));
}

/** The options in such an attribute. If they cannot be read there are none, and the log says why. */
export function readOptions(element: Element, name: string, log: Log): Record<string, unknown> {
  try {
    return { ...(parseLooseJson(readAttribute(element, name) ?? '{}') as object) };
  } catch (error) {
    log.warn(`${name} cannot be read, so the defaults apply`, error);
    return {};
  }
}
