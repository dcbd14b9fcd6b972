// Fills a site's row template: on the host, and in the browser on a static copy.
import { fieldOf, parsedFieldOf } from './collection-query';
import type { Row } from './collections';
import { escapeCss, escapeText, isSafeAddress } from './safe-markup';

// A serialiser quotes every attribute with `"` and escapes `<` in text, which is what lets patterns take it apart.
const PIECES = /<(script|style)\b.*?<\/\1>|<!--.*?-->|<[a-z](?:"[^"]*"|[^">])*>|[^<]+/gis;
const ATTRIBUTES = /\s([^\s="]+)="([^"]*)"/g;
const PLACEHOLDERS = /{{\s*([^{}]+?)(?::(\d))?\s*}}/g;
const HOLDS_CODE = /^(on|srcdoc$)/i;
const HOLDS_ADDRESS = /(href|src|action|poster|^data)$/i;

function textOf(row: Row, serialisedField: string, decimals?: string): string {
  const field = serialisedField.replaceAll('&amp;', '&');
  const value = field === 'page_item_url' ? row.page_item_url : fieldOf(row, field);
  const parsed = parsedFieldOf(row, field);
  if (decimals && typeof parsed === 'number') return parsed.toFixed(Number(decimals));
  return Array.isArray(value) ? value.join(', ') : `${value ?? ''}`;
}

function fillRow(template: string, row: Row): string {
  const fill = (source: string, protect: (text: string) => string) =>
    source.replace(PLACEHOLDERS, (_, field, decimals) => protect(textOf(row, field, decimals)));

  function fillAttribute(whole: string, name: string, value: string) {
    if (!value.includes('{{')) return whole;
    if (HOLDS_CODE.test(name) || (HOLDS_ADDRESS.test(name) && !isSafeAddress(fill(value, String)))) return '';
    return ` ${name}="${fill(value, (text) => escapeText(name === 'style' ? escapeCss(text) : text))}"`;
  }

  return template.replace(PIECES, (piece, codeTag) => {
    if (codeTag || piece.startsWith('<!')) return piece;
    return piece.startsWith('<') ? piece.replace(ATTRIBUTES, fillAttribute) : fill(piece, escapeText);
  });
}

/** Makes the function that gives the text which visitors read in a row: nothing of its attributes or other fields. */
export function shownTextFor(template: string): (row: Row) => string {
  const words = template
    .replace(PIECES, (piece) => (piece.startsWith('<') ? ' ' : piece))
    .replace(/<\/[^>]*>|&nbsp;/g, ' ')
    .replaceAll('&amp;', '&');
  return (row) => words.replace(PLACEHOLDERS, (_, field, decimals) => textOf(row, field, decimals));
}

/** `template` must be serialised HTML, such as `innerHTML`, and not the text that its author typed. */
export const renderRows = (template: string, rows: Row[]) => rows.map((row) => fillRow(template, row)).join('');
