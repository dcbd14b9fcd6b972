import type { SourceDocument } from '../html/document';
import { attribute, findAll } from '../html/query';

/** The attributes that an inline tag needs under the page's content security policy. Absent where none would do. */
export type InlinePermits = Record<'style' | 'script', { nonce?: string } | undefined>;

export function readInlinePermits(document: SourceDocument): InlinePermits {
  const policies = findAll(document, 'meta[http-equiv=content-security-policy i]').map((meta) =>
    (attribute(meta, 'content') ?? '').split(';').map((directive) => directive.trim().split(/\s+/)),
  );
  // A policy that comes in a header shows only in the nonces that the page carries.
  const nonces = findAll(document, '[nonce]').map((element) => attribute(element, 'nonce'));

  function permitFor(tag: string) {
    const lists = policies.flatMap((directives) => {
      const [sources] = [`${tag}-src-elem`, `${tag}-src`, 'default-src'].flatMap((wanted) =>
        directives.filter(([name]) => name?.toLowerCase() === wanted),
      );
      return sources ? [sources] : [];
    });
    const allowsAny = (sources: string[]) =>
      sources.includes("'unsafe-inline'") && !sources.some((source) => /^'(nonce-|sha|strict-dynamic)/.test(source));
    const candidates = [...new Set(nonces), undefined].map((nonce) => ({ nonce }));
    return candidates.find(({ nonce }) => lists.every((list) => allowsAny(list) || list.includes(`'nonce-${nonce}'`)));
  }

  return { style: permitFor('style'), script: permitFor('script') };
}

/** The snippets add styles of their own. */
export const canRunSnippet = ({ permits }: { permits: InlinePermits }) => !!permits.script && !!permits.style;
