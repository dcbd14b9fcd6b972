import { childController } from '../../core/helpers/scope';
import type { WidgetContext } from '../../core/types';

// A page hands a widget's settings over once, and the widget may be mounted again.
const remembered = new WeakMap<Element, object>();

/**
 * Starts one of the builder's React widgets with the settings that the page passes to `initiateWidget`.
 * Until they come it runs from its markup alone, and starts afresh when they do.
 */
export async function startWithProps<Props extends object>(
  root: HTMLElement,
  runtime: WidgetContext,
  start: (props: Partial<Props>, runtime: WidgetContext) => void,
): Promise<void> {
  const id = root.querySelector('[id^=ssrWrap-]')?.id.replace('ssrWrap-', '');
  let run: AbortController | undefined;

  function restart() {
    run?.abort();
    run = childController(runtime.signal);
    if (!run.signal.aborted) start(remembered.get(root) ?? {}, { ...runtime, signal: run.signal });
  }

  function receive({ props }: { props: Props }) {
    remembered.set(root, props);
    try {
      if (run) restart();
    } catch (error) {
      runtime.log.error('could not use its settings', error);
    }
  }

  runtime.calls.answer(`initiateWidget ${id}`, receive, runtime.signal);
  // A call that was already waiting arrives in the meantime.
  await runtime.scheduler.yield();
  restart();
}
