import { normaliseUrl } from '../../../adapters/editor/flags';
import { followEditor, navigateInEditor, promptForOuterLink } from '../../../adapters/editor/parent';
import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';
import { clickedLink, leadsToAPage, linkTypeOf, loadsInFull } from './links';
import { createSwapper } from './swap';

declare module '../../../core/types' {
  interface Apps {
    router: undefined;
  }
}

/** Follows links without loading the page again, and answers the call `navigate`. */
export default async function open(_: undefined, runtime: WidgetContext): Promise<void> {
  const { signal } = runtime;
  const signals = await runtime.load('signals');
  if (signal.aborted) return;
  const go = createSwapper(runtime, signals);

  function onClick(event: MouseEvent) {
    const link = clickedLink(event);
    if (!link) return;
    if (link.origin !== location.origin) {
      if (promptForOuterLink(link.href)) event.preventDefault();
      return;
    }
    if (!leadsToAPage(link, runtime.$page.get())) return;
    const url = normaliseUrl(link.href, runtime);
    if (loadsInFull(link) && url === link.href) return;
    event.preventDefault();
    if (loadsInFull(link)) location.assign(url);
    else if (!navigateInEditor(url)) go({ url, linkType: linkTypeOf(link) });
  }

  function navigate(address: string) {
    const url = webUrl(address);
    if (!url) throw new Error(`${address} is not a web address`);
    return new URL(url).origin === location.origin ? go({ url: normaliseUrl(url, runtime) }) : location.assign(url);
  }

  // On the window, after every nav has had its veto.
  addEventListener('click', onClick, { signal });
  runtime.calls.answer('navigate', navigate, signal);
  followEditor(runtime);
}
