import { CONTENT } from '../../../adapters/platform/pages';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';

export interface WidgetsOptions {
  /** Default: the page's content, without its header and footer. */
  root?: HTMLElement;
}

/** Starts the widgets under a root that have not started yet. Closing the app unmounts all that are there. */
export default function open(options: WidgetsOptions | undefined, runtime: WidgetContext): Promise<void> {
  const findRoot = () => options?.root ?? document.querySelector(CONTENT) ?? document.body;
  onAbort(runtime.signal, () => runtime.unmount(findRoot()));
  return runtime.mount(findRoot());
}
