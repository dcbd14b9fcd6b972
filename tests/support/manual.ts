// The README and the pages under docs/, parsed.
import { readFileSync } from 'node:fs';
import { marked } from 'marked';
import { globSync } from 'tinyglobby';

export const PAGES = ['README.md', ...globSync('docs/**/*.md').sort()];

/** A page's Markdown tokens of one type, at any depth. */
export function tokensOf(page, type) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

/** The code blocks whose fence says one of `labels`. Throws if there is none, so that no test runs on nothing. */
export function samples(...labels) {
  const blocks = PAGES.flatMap((page) => tokensOf(page, 'code').map(({ lang, text }) => ({ page, lang, text })));
  const found = blocks.filter(({ lang }) => labels.includes(lang));
  if (!found.length) throw new Error(`The manual has no block marked ${labels.join(' or ')}`);
  return found;
}

/** The cells of a page's tables, row by row, without their backticks. */
export const rowsOf = (page) =>
  tokensOf(page, 'table').flatMap(({ rows }) => rows.map((row) => row.map(({ text }) => text.replaceAll('`', ''))));
