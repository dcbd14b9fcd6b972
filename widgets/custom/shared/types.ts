import type { DmApi, ExternalApp } from '../../../adapters/page/dm-api-types';
import type { Device } from '../../../core/types';

/** What a custom widget is told about itself and its page. */
export interface CustomWidgetData<Config = Record<string, unknown>> {
  device: Device;
  /** The page's alias. */
  page: string;
  inEditor: boolean;
  accountId?: string;
  /** The site's alias. */
  siteId?: string;
  widgetId: string;
  widgetVersion: string;
  elementId: string;
  /** What the owner entered. An input left blank is absent. */
  config: Config;
  /** Has the server draw the widget again. Resolves with the new element, or with nothing if this one was kept. */
  refresh(): Promise<HTMLElement | undefined>;
  /** The site's language as the builder names it, such as `ENGLISH`. */
  locale?: string;
  /** The collections that the widget is bound to. */
  collections?: string[];
}

export interface ExternalAppOptions {
  /** Default true. With `false`, the script registers its app under `name`. */
  amd?: boolean;
  name?: string;
  /** Tells the editor to leave the container's content alone. */
  keepSubtree?: boolean;
  /** Passed to `init`, beside `container` and `props`. */
  additionalData?: object;
}

export interface CustomWidgetApi {
  localize(key: string, fallback?: string): string | undefined;
  collections: Pick<DmApi, 'getCollection'>;
  scripts: Pick<DmApi, 'loadScript' | 'loadScriptAMD'> & {
    /** Resolves with what the app's `init` returns. Its `clean` runs when the widget leaves the page. */
    renderExternalApp(
      src: string,
      container: HTMLElement,
      props?: object,
      options?: ExternalAppOptions,
    ): Promise<ReturnType<ExternalApp['init']>>;
  };
}

/** Runs once for each element. If it returns a promise, the element counts as initialised when that resolves. */
export type CustomWidget<Config = Record<string, unknown>> = (
  element: HTMLElement,
  data: CustomWidgetData<Config>,
  api: CustomWidgetApi,
) => unknown;

declare global {
  interface Window {
    /** By `{widget id}~{version}`. */
    customWidgetsFunctions?: Record<string, CustomWidget<never> | undefined>;
    /** By widget id, then by key. */
    customWidgetsStrings?: Record<string, Record<string, string> | undefined>;
  }
}
