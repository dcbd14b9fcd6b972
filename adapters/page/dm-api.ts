import type { Runtime } from '../../core/types';
import { AFTER_NAVIGATION, EVENTS } from './event-names';
import { forwardCalls } from './forward';

type ReadyHandler = (state: { isAjax: boolean }) => void;
type SafeFunction<Args extends unknown[], Result> = ((...args: Args) => Result | undefined) & { safe?: boolean };

/** A promise with the methods of jQuery's that pages chain on it. */
export interface ScriptPromise extends Promise<void> {
  done(callback: () => void): ScriptPromise;
  fail(callback: (error: Error) => void): ScriptPromise;
  always(callback: () => void): ScriptPromise;
}

export function createDmApi(runtime: Runtime) {
  const { events, log } = runtime;
  const parameters = () => runtime.$site.get().parameters;
  const navigationHandlers = new Map<unknown, () => void>();

  /** Wraps `fn` so that a throw is logged and goes no further. */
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

  /** Runs `handler` once the page is ready, and after each navigation until its name is used again. */
  function runOnReady(name: string | ReadyHandler | null | undefined, handler?: ReadyHandler): void {
    const run = toSafeFn(typeof name === 'function' ? name : handler);
    const stop = events.on(AFTER_NAVIGATION, () => run({ isAjax: true }));
    if (name && typeof name === 'string') {
      navigationHandlers.get(name)?.();
      navigationHandlers.set(name, stop);
    }
    runtime.ready.then(() => setTimeout(run, 0, { isAjax: false }));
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
    return promise.fail((error) => log.warn('dmAPI.loadScript', error));
  }

  return {
    EVENTS,
    toSafeFn,
    runOnReady,
    loadScript,
    subscribeEvent: (name: string, listener: (value: unknown) => void) =>
      void events.on(name, (value) => listener(value ?? null)),
    subscribeToAllEvents(listener: (key: string, value: unknown) => void) {
      for (const [key, name] of Object.entries(EVENTS)) events.on(name, (value) => listener(key, value ?? null));
    },
    getSiteName: () => parameters().SiteAlias,
    getSiteExternalId: () => parameters().ExternalUid,
    getSitePlanID: () => parameters().planID,
    getSiteCurrentLocale: () => parameters().currentLocale,
    getCurrentDeviceType: () => runtime.$device.get(),
    getCurrentEnvironment: () => runtime.$environment.get(),
    /** Only the editor acts on this, from its own window. */
    registerExternalRuntimeComponent(_component: unknown) {},
    ...forwardCalls(runtime, 'loadCollectionsAPI', 'getCollection', 'getNavItemsAsync'),
  };
}
