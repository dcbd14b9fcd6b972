import { loadJQueryFor } from '../../../adapters/page/page-jquery';
import { whenNear } from '../../../core/helpers/near';
import { childController, onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { RESTART } from '../shared/restart';
import type { CustomWidget } from '../shared/types';
import { apiFor, dataFor } from './context';
import { makeStockControlsOperable, openStockPanel } from './stock-controls';
import { addStringMethod } from './string-method';

const INITIALIZED = 'data-widget-initialized';

// A widget's code cannot be undone, so it must not run twice. The attribute cannot tell: saved pages come with it.
const started = new WeakSet<Element>();

function run(code: CustomWidget, element: HTMLElement, runtime: WidgetContext): void {
  const data = dataFor(element, runtime);
  // A cleaned app leaves an empty widget, which has to start afresh if it is mounted again.
  const api = apiFor(data.widgetId, runtime, () => onAbort(runtime.signal, () => started.delete(element)));
  const report = (error: unknown) => runtime.log.error(`function failed in #${element.id} (${data.widgetId})`, error);
  let result: unknown;
  addStringMethod();
  started.add(element);
  element.removeAttribute(INITIALIZED);
  try {
    result = code(element, data, api);
  } catch (error) {
    report(error);
  }
  Promise.resolve(result).then(() => element.setAttribute(INITIALIZED, ''), report);
}

/** Half a screen ahead, like the runtime's own widgets, or as soon as the visitor reaches into it. */
function whenWanted(element: HTMLElement, start: () => void, signal: AbortSignal): void {
  const waiting = childController(signal);
  const arrive = () => {
    waiting.abort();
    start();
  };
  whenNear([element], arrive, waiting.signal);
  for (const type of ['click', 'focusin']) {
    element.addEventListener(type, arrive, { capture: true, signal: waiting.signal });
  }
}

export default function mount(element: HTMLElement, runtime: WidgetContext): Promise<void> | undefined {
  const { widgetId, widgetVersion, lazyLoad } = element.dataset;
  const findCode = () => window.customWidgetsFunctions?.[`${widgetId}~${widgetVersion}`] as CustomWidget | undefined;

  function start() {
    const code = findCode();
    // A widget that is only markup has no code.
    if (code && !started.has(element)) run(code, element, runtime);
    makeStockControlsOperable(element, runtime.signal);
  }

  function startAndFollow() {
    if (runtime.signal.aborted) return;
    start();
    // An export may hold the code of its home page's widgets alone.
    element.addEventListener('click', (event) => started.has(element) || openStockPanel(element, event), {
      signal: runtime.signal,
    });
    runtime.events.on(RESTART, start, runtime.signal);
  }

  const startWithJQuery = () => loadJQueryFor(`${findCode()}`)?.then(startAndFollow) ?? void startAndFollow();
  const isLazy = lazyLoad === 'true' && runtime.$environment.get() === 'live';
  return isLazy ? void whenWanted(element, startWithJQuery, runtime.signal) : startWithJQuery();
}
