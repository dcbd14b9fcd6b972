import { AFTER_NAVIGATION } from '../../../adapters/page/event-names';
import { loadedJQuery } from '../../../adapters/page/page-jquery';
import { hasCollector, WIDGET_COUNT_FLAG } from '../../../adapters/platform/telemetry';
import type { LogEntry, WidgetContext } from '../../../core/types';

type JQuery = (root: Document) => { off?(namespace: string): void };

const PAGE_LINKS = 'a[href]:not([href^="#"],[href*=":"],[target=_blank],[link_type=popup])';

/** After this long a held tap loads its page in full. */
const ROUTER_WAIT_MS = 2000;

let isRouterDefined = false;

/** Runs on every page, so it only decides what else is worth loading. */
export default async function mount(body: HTMLElement, runtime: WidgetContext): Promise<void> {
  const { signal, load } = runtime;
  // Never sent to the server below, since that could ask for the missing chunk again without end.
  const onError = (error: unknown) => runtime.log.warn('not loaded', error);
  const isReported = hasCollector(runtime);
  // Older pages swallow presses on the menu's links until a runtime says that it has started.
  (loadedJQuery() as JQuery | undefined)?.(document).off?.('.temporaryblock');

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
  const { vitals } = runtime.settings;
  const { pathname } = location;
  if (vitals && Math.random() < (vitals.sampleRate ?? 1))
    runtime.consent
      .whenGranted()
      .then(() => runtime.scheduler.idle(() => load('vitals').then(({ watch }) => watch(pathname), onError)));

  // A list that its reader had made longer must grow again at once, in view or not, for Back to find their place.
  const resumeLists = () => {
    if (!history.state?.porchlightPlace) return;
    for (const { name, start } of runtime.widgets()) if (/^(blog|collection)-/.test(name)) start();
  };
  resumeLists();
  runtime.events.on(AFTER_NAVIGATION, resumeLists, signal);

  // Without the router, links still load their pages.
  if (runtime.settings.disabledWidgets?.includes('router')) return;
  const openRouter = async () => void (await runtime.open('router').catch(onError));
  // The router marks the history entry that it opens in.
  const hasRouted = () => history.state?.porchlightEntry;
  // Back and Forward need it at once in an entry that it made.
  if (runtime.$environment.get() !== 'live' || hasRouted()) return openRouter();
  if (isRouterDefined || !runtime.$site.get().parameters.AllowAjax) return;
  isRouterDefined = true;
  // The first swap has to wait for the http service in any case, and the router comes down beside it.
  runtime.defineWidget({
    name: 'router',
    // Not `body`, which is this widget's own selector.
    selector: 'html>body',
    when: 'interaction',
    controls: PAGE_LINKS,
    // Opening it again would cancel a swap that a script has begun.
    mount: () =>
      hasRouted() || Promise.race([openRouter(), new Promise((giveUp) => setTimeout(giveUp, ROUTER_WAIT_MS))]),
  });
}
