import { normaliseUrl } from '../../../adapters/editor/flags';
import { followEditor, navigateInEditor, promptForOuterLink } from '../../../adapters/editor/parent';
import { onAbort } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';
import { clickedLink, leadsToAPage, linkTypeOf, loadsInFull } from './links';
import { createSwapper } from './swap';

type Go = ReturnType<typeof createSwapper>;

/** The newest opening. It resolves with nothing if it was closed before it could start. */
let router: Promise<Go | undefined> | undefined;

async function followLinks(runtime: WidgetContext): Promise<Go | undefined> {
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

  // On the window, after every nav has had its veto.
  addEventListener('click', onClick, { signal });
  followEditor(runtime);
  return go;
}

/** Follows links without loading the page again. */
export default async function open(_: undefined, runtime: WidgetContext): Promise<void> {
  router = followLinks(runtime);
  onAbort(runtime.signal, () => (router = undefined));
  await router;
}

export function startService(runtime: WidgetContext) {
  let opening: Promise<unknown> | undefined;
  return {
    async navigate(address: string): Promise<void> {
      const url = webUrl(address);
      if (!url) throw new Error(`${address} is not a web address`);
      if (new URL(url).origin !== location.origin) return location.assign(url);
      // Opening it a second time would cancel the first.
      if (!router) await (opening ??= runtime.open('router').finally(() => (opening = undefined)));
      const go = await router;
      return go ? go({ url: normaliseUrl(url, runtime) }) : location.assign(url);
    },
  };
}
