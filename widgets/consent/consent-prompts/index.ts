import { create } from '../../../core/helpers/create';
import { childController, onAbort, scopedStyle } from '../../../core/helpers/scope';
import type { ConsentChoice, ThirdParty, WidgetContext } from '../../../core/types';
import { drawBanner, drawPlaceholder } from './draw';
import { place } from './place';
import type { Prompts } from './prompts';
import css from './prompts.css?text';

/** What `opt-in` mode draws: the question, and a placeholder for each third party that waits. */
export default function open(_: undefined, runtime: WidgetContext): Prompts {
  const { consent } = runtime;
  let banner: AbortController | undefined;

  function showPlaceholder({ service, element }: ThirdParty, allow: () => void, signal: AbortSignal) {
    if (signal.aborted) return;
    const host = create('div', { class: 'porchlight-placeholder' });

    function load() {
      allow();
      // The pressed button is gone, and the focus would fall back to the top of the page.
      if (element.tabIndex < 0) element.tabIndex = -1;
      element.focus({ preventScroll: true });
    }

    place(host, element, signal);
    host.append(drawPlaceholder(service, load, runtime));
  }

  function showBanner(opener?: HTMLElement) {
    banner?.abort();
    if (!opener && consent.$state.get() !== 'undecided') return;
    const life = (banner = childController(runtime.signal));
    const { signal } = life;
    const host = create('div', { class: 'porchlight-banner' });

    function close() {
      life.abort();
      opener?.focus({ preventScroll: true });
    }

    function choose(choice: ConsentChoice) {
      close();
      consent.choose(choice);
    }

    document.body.prepend(host);
    onAbort(signal, () => host.remove());
    onAbort(signal, consent.$state.listen(close));
    let language: string | undefined;
    const stopDrawing = runtime.$page.subscribe((page) => {
      if (page.language !== language) host.replaceChildren(drawBanner(choose, runtime));
      language = page.language;
    });
    onAbort(signal, stopDrawing);
    // Keeps it from covering whatever has the focus.
    scopedStyle(document.documentElement, signal, 'scroll-padding-bottom', `${host.offsetHeight + 24}px`);
    host.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
    if (opener) host.querySelector('section')?.focus();
  }

  runtime.addStyle(css);
  return { showPlaceholder, showBanner };
}
