import { hasCollector, WIDGET_COUNT_FLAG } from '../../../adapters/platform/telemetry';
import type { LogEntry, WidgetContext } from '../../../core/types';

/** Runs on every page, so it only decides what else is worth loading. */
export default async function mount(body: HTMLElement, runtime: WidgetContext): Promise<void> {
  const { signal, load } = runtime;
  // Never sent to the server below, since that could ask for the missing chunk again without end.
  const onError = (error: unknown) => runtime.log.warn('not loaded', error);
  const isReported = hasCollector(runtime);

  runtime.events.on(
    '*',
    (value, name) => {
      if (name === 'log' && isReported && (value as LogEntry).source !== 'page')
        load('telemetry').then(({ log }) => log(value as LogEntry), onError);
      if (/^(event-|form_|afterAjax)/.test(name) && window.dataLayer && runtime.consent.$state.get() === 'granted')
        load('analytics').then((track) => track(name, value), onError);
    },
    signal,
  );
  body.addEventListener(
    'click',
    ({ target }) => {
      const button = (target as Element).closest<HTMLElement>('a.dmCall,a.dmEmail,a.dmMap');
      if (button) load('contact-buttons').then(({ onPress }) => onPress(button, runtime), onError);
    },
    { signal },
  );
  if (isReported && window.rtFlags?.[WIDGET_COUNT_FLAG])
    load('telemetry').then(({ countWidgets }) => countWidgets(signal), onError);

  // Without the router, links still load their pages.
  const needsRouter = runtime.$site.get().parameters.AllowAjax || runtime.$environment.get() !== 'live';
  if (needsRouter) await runtime.open('router', undefined).catch(onError);
}
