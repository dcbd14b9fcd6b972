import type { Runtime } from '../../core/types';
import { EXTENSIONS, JQUERY_LOADED } from '../platform/late-scripts';
import { createDmApi } from './dm-api';
import { forwardCalls } from './forward';
import { passOnLinkClicks } from './jquery-clicks';
import { createJQueryExtensions } from './jquery-extensions';
import { loadedJQuery } from './page-jquery';

interface Deferred {
  promise: Promise<void>;
  resolve(): void;
}

declare global {
  interface Window {
    isMobileDevice?: unknown;
    jQuery?: object;
    insiteScripts?: object;
    getDeferred?(name: string): Deferred;
    waitForDeferred?(name: string, callback: () => void): void;
  }
}

/** Defines the globals that published pages' inline scripts use, some of them on the very next line. */
export function installPageGlobals(runtime: Runtime): void {
  const { parameters, exported } = runtime.$site.get();
  const jQueryExtensions = createJQueryExtensions(runtime);
  function extendJQuery() {
    const jQuery = loadedJQuery();
    if (jQuery) passOnLinkClicks(Object.assign(jQuery, jQueryExtensions));
  }
  const deferreds: Record<string, Deferred> = {};

  // Where the page's start-up script did not parse, none of these exist.
  window.Parameters ??= {};
  window.Parameters.NavigationAreaParams ??= parameters.NavigationAreaParams;
  window.rtCommonProps ??= {};
  window._currentDevice ??= document.body ? runtime.$device.get() : undefined;
  const getDeferred = (window.getDeferred ??= (name) => {
    const deferred = (deferreds[name] ??= {} as Deferred);
    deferred.promise ??= new Promise((resolve) => (deferred.resolve = resolve));
    return deferred;
  });
  window.waitForDeferred ??= (name, callback) => void getDeferred(name).promise.then(callback);
  if (exported) window.isSitePreview = false;

  // An owner's own script may have taken these plain names first.
  window.isMobileDevice ??= runtime.$device.get() === 'mobile';
  window.runtime ??= {
    initLayout: jQueryExtensions.layoutManager.initLayout,
    notify: (options) =>
      runtime.open('notification-bar', options).catch((error) => runtime.log.error('notification-bar', error)),
  };

  extendJQuery();
  addEventListener(JQUERY_LOADED, extendJQuery);
  Object.assign(window, {
    [EXTENSIONS]: jQueryExtensions,
    // The page's stub is extended and not replaced, since scripts may hold on to it.
    dmAPI: Object.assign(window.dmAPI ?? {}, createDmApi(runtime)),
    insiteScripts: forwardCalls(runtime, ['popup', 'message']),
    ...forwardCalls(runtime, ['setSmartSiteCookiesInternal']),
    dmHidePopup: () => runtime.close('popup'),
    // Call buttons return this function's result from `onclick`, so it must never be false.
    dm_gaq_push_event(category: string, _action?: string, value?: unknown) {
      runtime.events.emit(`event-${category}`, value);
      return true;
    },
    SSRRuntime: {
      RuntimeReactHelpers: {
        initiateWidget: (widget: { id: string }) => void runtime.calls.leave(`initiateWidget ${widget.id}`, [widget]),
      },
    },
  });

  runtime.ready.then(() => {
    // An owner's script may have loaded a second jQuery over the first.
    extendJQuery();
    for (const name of ['ssrLibrariesLoaded', 'dmAjax']) getDeferred(name).resolve();
    if (runtime.settings.consent === 'opt-in') runtime.calls.make('consent');
    else if (runtime.$site.get().parameters.showCookieNotification || runtime.queryFlag('showCookieNotification'))
      runtime.calls.make('showCookieNotification');
  });
}
