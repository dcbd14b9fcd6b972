import MagicString from 'magic-string';
import { EXTENSIONS } from '../../../../adapters/platform/late-scripts';
import { contentEndOf, contentStartOf, replaceElement } from '../../html/document';
import { ownScript } from '../../upgrade/runtime-files';
import type { Draft } from '../draft';
import { isExtension, isJQuery } from './needs';
import type { PageScript } from './page-scripts';
import type { Stock } from './stock';
import type { Statement } from './syntax';

/** A statement whose change says nothing is dropped. */
export type Changes = Map<Statement, Pick<Stock, 'becomes' | 'jQueryBecomes'>>;

/** A device script is 5 to 12 kB. One that an owner has added much to is better shared between pages. */
const LONGEST_INLINE = 30_000;
/** Inside a `script`, this changes where the parser looks for the end tag. */
const OPENS_COMMENT = '<!--';

function editedCode({ code, statements = [] }: PageScript, changes: Changes): string {
  const edits = new MagicString(code);
  for (const statement of statements) {
    const change = changes.get(statement);
    if (change && !change.jQueryBecomes) {
      // The semicolons keep its neighbours from running together.
      edits.update(statement.start, statement.end, `;${change.becomes ?? ''};`);
      continue;
    }
    for (const use of statement.uses.filter(isJQuery)) {
      const substitute = isExtension(use) ? EXTENSIONS : change?.jQueryBecomes;
      if (substitute) edits.update(use.root.start, use.root.end, substitute);
    }
  }
  return edits.toString();
}

/** Writes an inline or a device script again, with some statements replaced, and with no `$` in front of `$.DM`. */
export async function rewriteScript(draft: Draft, script: PageScript, changes: Changes) {
  const { document } = draft;
  const { element } = script;
  const code = editedCode(script, changes);
  if (script.kind === 'inline') {
    if (code !== script.code) document.edits.update(contentStartOf(element), contentEndOf(element), code);
  } else if (code.length <= LONGEST_INLINE && !code.includes(OPENS_COMMENT)) {
    replaceElement(document, element, draft.inlineTag('script', code, { 'data-porchlight': '' }));
  } else {
    const url = draft.localUrl(draft.publish(await draft.cache.save(`\ufeff${code}`, 'js')));
    replaceElement(document, element, ownScript(document, url));
  }
}
