import { all } from '../../core/helpers/dom';
import { childController } from '../../core/helpers/scope';
import type { WidgetContext } from '../../core/types';
import { parseLooseJson } from './loose-json';

// A page hands a widget's settings over once, and the widget may be mounted again.
const remembered = new WeakMap<Element, object>();

const SETTINGS_CALL = /initiateWidget\(\s*(\{.*\})\s*,\s*!?\w+[\s;,})]*$/s;

/**
 * The widget's own script makes its call only if `waitForDeferred` is defined by then, which it is not on a page that
 * has lost its start-up script. So the settings are read from that script's text.
 */
function readWrittenProps(root: HTMLElement, { log }: WidgetContext): object | undefined {
  const script = all<HTMLScriptElement>('script', root).find(({ text }) => text.includes('initiateWidget'));
  if (!script) return;
  try {
    return (parseLooseJson(SETTINGS_CALL.exec(script.text)?.[1] ?? '') as { props?: object }).props;
  } catch (error) {
    log.warn('its settings never came, and cannot be read from its script', error);
    return;
  }
}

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
    if (!run.signal.aborted)
      start(remembered.get(root) ?? readWrittenProps(root, runtime) ?? {}, { ...runtime, signal: run.signal });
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
