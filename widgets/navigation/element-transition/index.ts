import { prefersReducedMotion } from '../../../core/helpers/motion';
import { childController, onAbort, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';

export interface TransitionOptions {
  /** Changes the page. It runs once, with or without an animation. */
  update(): void;
  /** Moves from its old place and size to its new. The rest of the page cross-fades. */
  element?: HTMLElement;
}

// The page takes no taps while a transition runs, so it is short.
const CSS = '::view-transition-group(*){animation-duration:.15s}';

/** Resolves once the page has changed, while the animation may still be running. */
export default async function transition(options: TransitionOptions | undefined, runtime: WidgetContext) {
  if (!options) return;
  const { update, element } = options;
  if (!document.startViewTransition || prefersReducedMotion() || document.hidden) return update();

  const running = childController(runtime.signal);
  runtime.addStyle(CSS);
  if (element) scopedStyle(element, running.signal, 'view-transition-name', 'porchlight-element');
  const view = document.startViewTransition(update);
  const end = () => running.abort();
  onAbort(running.signal, () => view.skipTransition());
  // A skipped animation rejects `ready`, and is no failure.
  view.ready.catch(end);
  view.finished.then(end, end);
  await view.updateCallbackDone;
}
