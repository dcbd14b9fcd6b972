import { escapeHtml } from './document';

class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | undefined | Content[];

function sourceOf(content: Content): string {
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content instanceof Markup) return content.source;
  return content === false || content === undefined ? '' : escapeHtml(String(content));
}

/** A template whose values are text, unless they were made by this too. */
export const html = (parts: TemplateStringsArray, ...values: Content[]): Markup =>
  new Markup(String.raw(parts, ...values.map(sourceOf)));

export type { Markup };
