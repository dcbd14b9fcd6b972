import { decodeBase64 } from '../../core/helpers/attributes';
import type { Runtime } from '../../core/types';
import { dmApiMethods } from '../../generated/catalog';
import { configuredWidth, optimizedImageUrl } from '../platform/image-paths';
import type { DmApi, ExternalApp, ReadyHandler, SafeFunction, ScriptPromise } from './dm-api-types';
import { AFTER_NAVIGATION, EVENTS } from './event-names';
import { forwardCalls } from './forward';

export function createDmApi(runtime: Runtime): DmApi {
  const { events, log } = runtime;
  const parameters = () => runtime.$site.get().parameters;
  const navigationHandlers: Record<string, () => void> = {};
  const externalApps: Record<string, ExternalApp> = {};

  function toSafeFn<Args extends unknown[], Result>(fn?: SafeFunction<Args, Result>): SafeFunction<Args, Result> {
    if (fn?.safe) return fn;
    const safeFn = (...args: Args) => {
      try {
        return fn?.(...args);
      } catch (error) {
        log.error(`function failed ${Object(error).message ?? error}`);
        return undefined;
      }
    };
    return Object.assign(safeFn, { safe: true });
  }

  /** A handler takes the place of the last one under its name. Pages also leave the name out. */
  function onNavigation(event: string, name: string | ReadyHandler | null | undefined, handler?: ReadyHandler) {
    const run = toSafeFn(handler ?? (name as ReadyHandler));
    const stop = events.on(event, () => run({ isAjax: true }));
    if (name && handler) {
      navigationHandlers[event + name]?.();
      navigationHandlers[event + name] = stop;
    }
    return run;
  }

  function loadScript(url: string, callback?: () => void, _relayout?: boolean, options?: { forceLoad?: boolean }) {
    // Such a script calls back by itself, and must run again to do so again.
    const isJsonp = `${url}`.includes('callback=');
    const loading = runtime.consent
      .whenGranted(undefined, `${url}`)
      .then(() => runtime.loadScript(url, isJsonp || options?.forceLoad))
      .then(() => {
        if (!isJsonp) toSafeFn(callback)();
      });
    const chain = (onLoad?: () => void, onError?: (error: Error) => void) => {
      loading.then(toSafeFn(onLoad), toSafeFn(onError));
      return promise;
    };
    const promise: ScriptPromise = Object.assign(loading, {
      done: (listener: () => void) => chain(listener),
      fail: (listener: (error: Error) => void) => chain(undefined, listener),
      always: (listener: () => void) => chain(listener, listener),
    });
    // Older pages ask for lozad, whose job the widget `lazy-image` does.
    return promise.fail((error) => /lozad/.test(url) || log.warn('dmAPI.loadScript', error));
  }

  return {
    EVENTS,
    Environment: () => ({ EDITOR: 'editor', PREVIEW: 'preview', LIVE: 'live' }),
    toSafeFn,
    runOnReady(name, handler) {
      const run = onNavigation(AFTER_NAVIGATION, name, handler);
      runtime.ready.then(() => setTimeout(run, 0, { isAjax: false }));
    },
    runBeforeAjaxNavigation: (name, handler) => void onNavigation('beforeAjax', name, handler),
    loadScript,
    subscribeEvent: (name, listener) => void events.on(name, (value) => listener((value ?? null) as never)),
    subscribeToAllEvents(listener) {
      for (const [key, name] of Object.entries(EVENTS))
        events.on(name, (value) => listener(key as never, value ?? null));
    },
    getSiteName: () => parameters().SiteAlias,
    getSiteExternalId: () => parameters().ExternalUid,
    getSitePlanID: () => parameters().planID,
    getSiteCurrentLocale: () => parameters().currentLocale,
    getCurrentDeviceType: () => runtime.$device.get(),
    getCurrentEnvironment: () => runtime.$environment.get(),
    // Most pages have `{}` here, and leave the navigation to the server.
    getNavItems: () => JSON.parse(decodeBase64(parameters().NavItems?.replace(/^({}|null)$/, '') ?? '') || '[]'),
    getNormalizedUrl: (path) =>
      runtime.$environment.get() === 'live' ? path : `/site/${parameters().SiteAlias}/${path}${location.search}`,
    getOptimizedImageURL: (url, width = configuredWidth(runtime.$device.get(), runtime.$site.get().commonProps)) =>
      optimizedImageUrl(url, width, runtime.$site.get().commonProps),
    dynamicPageApi: () => ({
      isDynamicPage: () => !!parameters().DynamicPageInfo?.isDynamicPage,
      pageData: () => runtime.calls.make('pageData') as Promise<never>,
    }),
    registerExternalWidget: (name, app) => (externalApps[name] = app),
    getExternalWidget: (name) => externalApps[name] ?? {},
    registerExternalRuntimeComponent() {},
    ...forwardCalls(runtime, dmApiMethods),
  };
}
