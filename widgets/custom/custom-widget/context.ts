import { readBase64Json } from '../../../core/helpers/attributes';
import type { WidgetContext } from '../../../core/types';
import type { CustomWidgetApi, CustomWidgetData } from '../shared/types';

export function dataFor(element: HTMLElement, runtime: WidgetContext): CustomWidgetData {
  const { widgetId = '', widgetVersion = '' } = element.dataset;
  const { AccountUUID, SiteAlias, currentLanguage } = runtime.$site.get().parameters;

  // Many widgets do their job without their settings.
  function read<T>(attribute: string): T | undefined {
    try {
      return readBase64Json<T>(element, attribute);
    } catch (error) {
      return void runtime.log.warn(`#${element.id}`, error);
    }
  }
  const bindings = read<{ value?: string }[]>('data-binding');

  return {
    device: runtime.$device.get(),
    page: runtime.$page.get().alias,
    inEditor: runtime.$environment.get() === 'editor' || runtime.queryFlag('nee') !== null,
    accountId: AccountUUID,
    siteId: SiteAlias,
    widgetId,
    widgetVersion,
    elementId: element.id,
    config: read('data-widget-config') ?? {},
    refresh: async () => (await runtime.load('collections')).refreshExtension(element),
    locale: currentLanguage ?? Reflect.get(window, 'currentLanguage'),
    collections: bindings?.flatMap?.((binding) => /^site_collection\.(.+)/i.exec(binding?.value ?? '')?.[1] ?? []),
  };
}

/** `onExternalApp` hears that part of the widget will be cleaned away on unmount. */
export function apiFor(widgetId: string, runtime: WidgetContext, onExternalApp: () => void): CustomWidgetApi {
  const { getCollection, loadScript, loadScriptAMD } = dmAPI;
  return {
    localize: (key, fallback) => window.customWidgetsStrings?.[widgetId]?.[key] || fallback,
    collections: { getCollection },
    scripts: {
      loadScript,
      loadScriptAMD,
      async renderExternalApp(...request) {
        onExternalApp();
        return (await runtime.load('external-apps')).render(runtime, ...request);
      },
    },
  };
}
