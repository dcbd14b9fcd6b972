import type { ReadableAtom } from 'nanostores';
import type { Assets } from './assets';
import type { Calls } from './calls';
import type { Events } from './events';
import type { Request } from './http';
import type { TriggerName } from './lifecycle/triggers';
import type { WidgetInstance } from './lifecycle/widgets';
import type { Log } from './log';
import type { Scheduler } from './scheduler';
import type { Consent } from './state/consent';
import type { Environment } from './state/environment';
import type { Settings } from './state/settings';
import type { Device, Page, Site } from './state/site';
import type { Signals } from './state/window-signals';
import type { CookieStore, Store } from './storage';
import type { Translate } from './strings';

export type { Reply, RequestError, RequestOptions } from './http';
export type { LayerOptions } from './layers';
export type { Log, LogEntry, LogLevel } from './log';
export type { ConsentChoice, ThirdParty } from './state/consent';
export type { EditorMode, Environment } from './state/environment';
export type { Settings } from './state/settings';
export type { Device, Page, Site, SiteParameters } from './state/site';
export type { Signals, Viewport, WindowSignal } from './state/window-signals';
export type { CookieStore } from './storage';
export type { Translate } from './strings';

/** The module behind each name that `load` takes. The other files in `entries/libraries` add their own. */
export interface Libraries {
  catalog: unknown;
  signals: Signals;
  layers: typeof import('./layers');
  http: typeof import('./http');
}

/** The options of each app that `open` takes. Each app adds its own. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Apps {}

/** A lazy module that is opened by name. */
export interface AppEntry {
  /** Also the name of its folder and of its chunk. */
  name: string;
  /**
   * Libraries to download alongside the chunk, which would otherwise ask for them a round trip later.
   * A React widget that imports signals must name `signals`.
   */
  needs?: readonly (keyof Libraries)[];
  /** Names in `calls` that open this app, with no options. It must answer them all before its first `await`. */
  answers?: readonly string[];
}

export interface WidgetEntry extends Omit<AppEntry, 'answers'> {
  selector: string;
  when: TriggerName;
  /** What a visitor may press or submit before the widget has loaded. That input is held and replayed. */
  controls?: string;
  /** Shows content that the page hides, should the widget fail. Its root then has `data-porchlight-failed`. */
  fallbackCss?: string;
  /** A widget's own code, for one that has no chunk. */
  mount?: Mount;
}

/** Resolves once the widget can take input, so it must not wait for consent or for a third party. */
export type Mount = (element: HTMLElement, runtime: WidgetContext) => void | Promise<void>;

export type OpenApp<Options> = (options: Options, runtime: WidgetContext) => unknown;

export interface Runtime extends Assets {
  settings: Settings;
  $site: ReadableAtom<Site>;
  $page: ReadableAtom<Page>;
  $device: ReadableAtom<Device>;
  $environment: ReadableAtom<Environment>;
  consent: Consent;
  queryFlag(name: string): string | null;
  /** Reads the site, page, device and environment again, after the page has changed. */
  refreshState(): void;
  /** Resolves once the document is parsed and its widgets have been found. */
  ready: Promise<void>;

  scheduler: Scheduler;
  events: Events;
  calls: Calls;
  log: Log;
  text: Translate;
  local: Store;
  session: Store;
  /** Cookies under the `_dm_` prefix. */
  cookies: CookieStore;
  /** Cookies under the very names that pages and their server use. */
  pageCookies: CookieStore;
  request: Request;
  load<Name extends keyof Libraries>(name: Name): Promise<Libraries[Name]>;

  /** Throws if another widget has the same selector, white space aside. */
  defineWidget(widget: WidgetEntry): void;
  /** Finds the widgets at or below `root`. Resolves when those that start at once have mounted or failed. */
  mount(root?: ParentNode): Promise<void>;
  unmount(root: Node): void;
  widgets(): WidgetInstance[];
  /** Opens an app, closing it first if it is open. Resolves with what the app returns. */
  open<Name extends keyof Apps>(name: Name, options: Apps[Name]): Promise<unknown>;
  close(name: keyof Apps): void;
}

/** The runtime as one widget or app sees it: `log` carries its name, and its requests end with it. */
export interface WidgetContext extends Runtime {
  /** Aborts on unmount or close. */
  signal: AbortSignal;
}
