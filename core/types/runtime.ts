import type { ReadableAtom } from 'nanostores';
import type { Apps, Services } from '../../generated/public-types';
import type { Calls } from '../calls';
import type { Events } from '../events';
import type { Request } from '../http/types';
import type { Log } from '../log';
import type { Scheduler } from '../scheduler';
import type { Consent } from '../state/consent';
import type { Environment } from '../state/environment';
import type { Page, Site } from '../state/site';
import type { CookieStore, Store } from '../storage';
import type { Translate } from '../strings';
import type { WidgetEntry } from './catalog';
import type { Device } from './parameters';
import type { Settings } from './settings';

/** The page's one runtime: the global `porchlight`. Every member is stable, but for those marked internal. */
export interface Runtime extends RuntimeInternals {
  settings: Settings;
  $site: ReadableAtom<Site>;
  $page: ReadableAtom<Page>;
  /** The device that the server made the page for, whatever the window measures. */
  $device: ReadableAtom<Device>;
  $environment: ReadableAtom<Environment>;
  consent: Consent;
  /** Resolves once the document is parsed and its widgets have been found. */
  ready: Promise<void>;

  /** Throws if another widget has the same selector, white space aside. A built-in one counts unless it is disabled. */
  defineWidget(widget: WidgetEntry): void;
  /** Finds the widgets at or below `root`. Resolves when those that start at once have mounted or failed. */
  mount(root?: ParentNode): Promise<void>;
  unmount(root: Node): void;
  widgets(): WidgetInstance[];
  /** Opens an app, closing it first if it is open. Resolves with what the app returns, or nothing if it never ran. */
  open<Name extends keyof Apps>(
    name: Name,
    ...rest: OpenArguments<Parameters<Apps[Name]>[0]>
  ): Promise<Awaited<ReturnType<Apps[Name]>> | undefined>;
  close(name: keyof Apps): void;
  /** Resolves with a service, which is fetched and made once for the page. */
  load<Name extends keyof Services>(name: Name): Promise<Services[Name]>;
  /** Goes to a web address: by a page swap where that can be done, and otherwise by a full load. */
  navigate(url: string): Promise<void>;

  events: Events;
  log: Log;
  text: Translate;
  request: Request;
  scheduler: Scheduler;
  /** Local storage, or memory where the browser refuses it. */
  local: Store;
  /** Session storage, likewise. */
  session: Store;
  /** Adds a style sheet once, ahead of the site's own so that the site wins a tie. */
  addStyle(css: string): void;
  /** Loads a classic script once per URL. A failure is not remembered; `reload` runs the script again. */
  loadScript(url: string, reload?: boolean): Promise<void>;
}

/** What the built-in widgets share. */
interface RuntimeInternals {
  /** @internal */
  calls: Calls;
  /** @internal */
  queryFlag(name: string): string | null;
  /** @internal Reads the site, page, device and environment again, after the page has changed. */
  refreshState(): void;
  /** @internal Cookies under the `_dm_` prefix. */
  cookies: CookieStore;
  /** @internal Cookies under the very names that pages and their server use. */
  pageCookies: CookieStore;
}

/** The runtime as one widget, app or service sees it: `log` carries its name, and its requests end with it. */
export interface WidgetContext extends Runtime {
  /** Aborts on unmount or close. */
  signal: AbortSignal;
}

/** The little that most behaviours need. A widget's context has it, and a React component makes one with no runtime. */
export interface BehaviourContext extends Pick<WidgetContext, 'signal' | 'log' | 'text' | 'addStyle' | 'load'> {
  $environment: { get(): Environment };
  $site: { get(): Pick<Site, 'commonProps'> };
}

/** Resolves once the widget can take input, so it must not wait for consent or for a third party. */
export type Mount = (element: HTMLElement, runtime: WidgetContext) => void | Promise<void>;

export interface WidgetInstance {
  readonly name: string;
  readonly element: HTMLElement;
  /** `unavailable`: a chunk did not arrive, and is tried again later. `failed`: the widget threw. */
  readonly status: 'waiting' | 'loading' | 'mounted' | 'unavailable' | 'failed';
  /** Mounts now, whatever the trigger. Never rejects. */
  start(): Promise<void>;
}

export type AppOptions<Name extends keyof Apps> = NonNullable<Parameters<Apps[Name]>[0]>;

/** `until` closes this opening when it aborts, and leaves alone any that has taken its place. */
type OpenArguments<Options> = undefined extends Options
  ? [options?: Options, until?: AbortSignal]
  : [options: Options, until?: AbortSignal];
