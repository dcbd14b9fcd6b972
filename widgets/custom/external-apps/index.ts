import type { ExternalApp } from '../../../adapters/page/dm-api-types';
import { onAbort } from '../../../core/helpers/scope';
import type { Runtime, WidgetContext } from '../../../core/types';
import type { ExternalAppOptions } from '../shared/types';
import { createAmdLoader } from './amd';

const isApp = (candidate: unknown): candidate is ExternalApp => typeof Object(candidate).init === 'function';

export function startService(runtime: Runtime) {
  const loadScriptAMD = createAmdLoader(runtime);

  async function loadApp(src: string, { amd = true, name = '' }: ExternalAppOptions): Promise<ExternalApp> {
    const loaded = await (amd ? loadScriptAMD(src) : dmAPI.loadScript(src));
    // The builder's documentation calls `name` a global, and authors follow it.
    const places = [loaded, dmAPI.getExternalWidget(name), Reflect.get(window, name)];
    const app = places.flatMap((place) => [place, Object(place).default]).find(isApp);
    if (!app) throw new Error(`${src} ${name ? `registers no app named ${name}` : 'exports no init function'}`);
    return app;
  }

  /** The app lives as long as the widget that asked for it. */
  async function render(
    { signal, log }: WidgetContext,
    src: string,
    container: HTMLElement,
    props: object = {},
    options: ExternalAppOptions = {},
  ): Promise<unknown> {
    try {
      const app = await loadApp(src, options);
      if (signal.aborted) return;
      container.setAttribute('data-keepsubtree', `${!!options.keepSubtree}`);
      const clean = dmAPI.toSafeFn(() => app.clean?.({ container }));
      onAbort(signal, clean);
      return await app.init({ container, props, ...options.additionalData });
    } catch (error) {
      log.error('renderExternalApp', error);
      throw error;
    }
  }

  return { loadScriptAMD, render };
}
