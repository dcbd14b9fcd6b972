import { pageNonce, parseSiteMarkup } from '../../adapters/page/markup';
import { create } from '../../core/helpers/create';
import { all } from '../../core/helpers/dom';
import { scriptFinished } from './script-finished';

const RUNNING_SCRIPTS = 'script:is(:not([type]),[type=""],[type=module],[type$=javascript])';
/** As Chrome, Firefox and Safari word it. */
const REDECLARED = /already been declared|redeclaration of|duplicate variable/;
const DECLARATION = /\b(?:const|let|class)\s+([\w$]+)/g;

interface Waiting {
  script: HTMLScriptElement;
  place: Comment;
}

const isInline = ({ script }: Waiting) => !script.src && script.type !== 'module';

/** False if the browser refused the whole script, because a `const`, `let` or `class` in it is there from an earlier run. */
function run({ script, place }: Waiting): boolean {
  let isRefused = false;
  function onError(event: ErrorEvent) {
    isRefused = REDECLARED.test(event.message);
    if (!isRefused) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener('error', onError, true);
  place.replaceWith(script);
  removeEventListener('error', onError, true);
  return !isRefused;
}

/** A block gives the names a fresh scope. The scripts that go on to use them are taken from `rest` to share it. */
function runInBlock({ script }: Waiting, rest: Waiting[]) {
  const names = [...script.text.matchAll(DECLARATION)].map(([, name]) => name);
  const usesThem = (next: Waiting) => next.script.text.split(/[^\w$]+/).some((word) => names.includes(word));
  const end = rest.findIndex((next) => !isInline(next));
  const following = end < 0 ? rest : rest.slice(0, end);
  const sharing = rest.splice(0, following.map(usesThem).lastIndexOf(true) + 1);
  const code = [script, ...sharing.map((next) => next.script)].map(({ text }) => text).join('\n;');
  const again = create('script', { nonce: pageNonce() }, `{${code}\n}`);
  Object.assign(again.dataset, script.dataset);
  script.replaceWith(again);
}

/**
 * Hands the site's markup to `insert` at once, and then runs its scripts in turn, as a page would: pasted embed code
 * calls the library that it has just named.
 */
export async function insertMarkup(
  html: string,
  insert: (fragment: DocumentFragment) => void,
  signal: AbortSignal,
  isLeftOut?: (script: HTMLScriptElement) => boolean,
): Promise<void> {
  const fragment = parseSiteMarkup(html);
  const waiting = all<HTMLScriptElement>(RUNNING_SCRIPTS, fragment).flatMap((script) => {
    const place = document.createComment('');
    script.replaceWith(place);
    return isLeftOut?.(script) ? [] : { script, place };
  });
  insert(fragment);

  for (let next = waiting.shift(); next && !signal.aborted; next = waiting.shift()) {
    // An earlier script may have replaced the part that held this one.
    if (!next.place.isConnected) continue;
    if (!run(next)) runInBlock(next, waiting);
    const loading = scriptFinished(next.script);
    if (loading) await loading;
  }
}
