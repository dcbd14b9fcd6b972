import type { AppOptions, Device, Environment, Services } from '../../core/types';
import type { Fields, Row } from '../platform/collections';
import type { ContentLibrary, NavItem } from '../platform/site-data';
import type { EVENTS } from './event-names';

export type EventKey = keyof typeof EVENTS;
export type EventName = (typeof EVENTS)[EventKey];

interface EventValues {
  [EVENTS.FORM_SUBMISSION]: { name: string; value: string }[];
  [EVENTS.SHOW_POPUP]: string | null;
  [EVENTS.SHARE_CLICK]: string | null;
  [EVENTS.VIDEO_PLAY]: string | null;
  [EVENTS.STORE_ORDER]: string | number | null;
  [EVENTS.PERSONALIZATION_RULE_IMPRESSION]: { ruleId: string; ruleType?: string } | null;
}

/** What a subscriber to an event receives. */
export type EventValue<Name> = Name extends keyof EventValues ? EventValues[Name] : unknown;

export type ReadyHandler = (state: { isAjax: boolean }) => void;

export type SafeFunction<Args extends unknown[], Result> = ((...args: Args) => Result | undefined) & { safe?: boolean };

/** A promise with the methods of jQuery's that pages chain on it. */
export interface ScriptPromise extends Promise<void> {
  done(callback: () => void): ScriptPromise;
  fail(callback: (error: Error) => void): ScriptPromise;
  always(callback: () => void): ScriptPromise;
}

/** What a script gives to `renderExternalApp`. */
export interface ExternalApp {
  init(options: { container: HTMLElement; props: object }): unknown;
  clean?(options: { container: HTMLElement }): void;
}

interface PublishedNavItem extends Pick<NavItem, 'title' | 'alias' | 'path' | 'inNavigation'> {
  subNav: PublishedNavItem[];
}

/** The methods whose code loads on first use. */
interface LazyDmApi extends Pick<Services['members'], 'getLoggedInMember' | 'getLoggedInUser'> {
  /** Every row, fetched once. */
  getCollection<Data = Fields>(options: { collectionName: string }): Promise<Row<Data>[]>;
  loadCollectionsAPI(): Promise<Services['collections']['api'] | null>;
  /** Every page, hidden ones included. */
  getNavItemsAsync(): Promise<NavItem[]>;
  loadContentLibrary(): Promise<ContentLibrary | null>;
  drawMap(options: AppOptions<'map'>): Promise<void>;
  /** Resolves with the export of an AMD or UMD script. */
  loadScriptAMD<Module = unknown>(url: string): Promise<Module>;
  /** Changes the number in text, `tel:` links and call buttons. */
  replacePhoneNumber(original: string, replacement: string): Promise<void>;
  /** Adds one rule to a sheet that comes before the site's own. */
  injectRuleToPage(css: string, index?: number): Promise<void>;
  /** Starts the widgets that are new in the page, or whose code is. */
  reInitWidgets(): Promise<void>;
}

export interface DmApi extends LazyDmApi {
  EVENTS: typeof EVENTS;
  Environment(): { [Name in Environment as Uppercase<Name>]: Name };
  /** Runs `handler` once the page is ready, and after each in-site navigation until its name is used again. */
  runOnReady(name: string | ReadyHandler | null | undefined, handler?: ReadyHandler): void;
  /** Runs `handler` before each in-site navigation until its name is used again. */
  runBeforeAjaxNavigation(name: string | (() => void) | null | undefined, handler?: () => void): void;
  /** Wraps `fn` so that a throw is logged and goes no further. */
  toSafeFn<Args extends unknown[], Result>(fn?: SafeFunction<Args, Result>): SafeFunction<Args, Result>;
  /** Loads a script once per URL. */
  loadScript(url: string, callback?: () => void, relayout?: boolean, options?: { forceLoad?: boolean }): ScriptPromise;
  subscribeEvent<Name extends EventName>(name: Name, listener: (value: EventValue<Name>) => void): void;
  subscribeToAllEvents(listener: (key: EventKey, value: unknown) => void): void;
  /** The site's alias. */
  getSiteName(): string | undefined;
  getSiteExternalId(): string | null | undefined;
  getSitePlanID(): string | undefined;
  getSiteCurrentLocale(): string | undefined;
  /** As the server said, whatever the window measures. */
  getCurrentDeviceType(): Device;
  getCurrentEnvironment(): Environment;
  /** The navigation as it was published with the page. Prefer `getNavItemsAsync`. */
  getNavItems(): PublishedNavItem[];
  /** A page's address in the editor or a preview. On a live page, `path` itself. */
  getNormalizedUrl(path: string): string;
  /** A resized copy of an original on the builder's CDN. Any other address comes back unchanged. */
  getOptimizedImageURL(url: string, width?: number): string;
  /** `pageData` rejects on a page that is not made from a collection's row. */
  dynamicPageApi(): { isDynamicPage(): boolean; pageData<Data = Fields>(): Promise<Data> };
  registerExternalWidget<App extends ExternalApp>(name: string, app: App): App;
  /** An empty object for an unknown name. */
  getExternalWidget(name: string): Partial<ExternalApp>;
  /** Does nothing here: only the editor acts on it, from its own window. */
  registerExternalRuntimeComponent(component: unknown): void;
}

declare global {
  var dmAPI: DmApi;
  var runtime: { initLayout(): Promise<void>; notify(options: AppOptions<'notification-bar'>): Promise<void> };
  function dmHidePopup(): void;
  function dm_gaq_push_event(category: string, action?: string, value?: unknown): true;
}
