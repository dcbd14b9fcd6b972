import { parseSiteMarkup } from '../../../adapters/page/markup';
import { all } from '../../../core/helpers/dom';
import { scriptFinished } from '../../shared/script-finished';

const RUNNING_SCRIPTS = 'script:is(:not([type]),[type=""],[type=module],[type$=javascript])';

/** An export puts its start-up file inside the content of every page, and that file cannot run twice. */
const hasRunHere = ({ src }: HTMLScriptElement) =>
  src.startsWith(`${location.origin}/`) && [...document.scripts].some((script) => script.src === src);

/** Shows the markup at once, and runs its scripts in turn: pasted embed code calls the library that it has just named. */
export async function appendMarkup(slot: HTMLElement, html: string, signal: AbortSignal): Promise<void> {
  const fragment = parseSiteMarkup(html);
  const waiting = all<HTMLScriptElement>(RUNNING_SCRIPTS, fragment).flatMap((script) => {
    const place = document.createComment('');
    script.replaceWith(place);
    return hasRunHere(script) ? [] : { script, place };
  });
  slot.append(fragment);

  for (const { script, place } of waiting) {
    if (signal.aborted) return;
    // An earlier script may have replaced the part that held this one.
    if (!place.isConnected) continue;
    place.replaceWith(script);
    const loading = scriptFinished(script);
    if (loading) await loading;
  }
}
