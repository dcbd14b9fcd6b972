// The small pages that Porchlight writes itself. They need no runtime.
import { html, raw } from 'hono/html';

const OPENING = '<!doctype html><!--porchlight-->';

export const isGenerated = (page: string) => page.startsWith(OPENING);

/** For a string within a `script` element, which no text can close. */
export const scriptJson = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');

export interface NotFoundPage {
  language: string;
  text(key: 'notFound.title' | 'notFound.text' | 'notFound.home'): string;
  home: string;
  script?: string;
}

export function notFoundPage({ language, text, home, script }: NotFoundPage): string {
  return String(html`${raw(OPENING)}
<html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>${text('notFound.title')}</title>${script && raw(`<script>${script}</script>`)}
<main dir="auto" style="max-width:36rem;margin:15vh auto;padding:0 1rem;font:1.1rem/1.5 system-ui,sans-serif">
<h1>${text('notFound.title')}</h1>
<p>${text('notFound.text')}</p>
<p><a href="${home}">${text('notFound.home')}</a></p>
</main></html>`);
}

/** Stands in for a redirect on a host that takes no rules. Search engines treat a refresh with no delay as one. */
export function redirectPage(to: string, canonical?: string): string {
  const [, place = '', query = '', fragment = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(to) ?? [];
  const keeping = (own: string, part: string) => (own ? scriptJson(own) : `location.${part}`);
  const script = `location.replace(${scriptJson(place)}+${keeping(query, 'search')}+${keeping(fragment, 'hash')})`;
  return String(html`${raw(OPENING)}
<meta charset="utf-8"><title>${canonical ?? to}</title>${canonical && html`<link rel="canonical" href="${canonical}">`}
<script>${raw(script)}</script><meta http-equiv="refresh" content="0; url=${to}">
<a href="${to}">${canonical ?? to}</a>`);
}
