import { createAssets } from './assets';
import { createCalls } from './calls';
import { createEvents } from './events';
import { createCache } from './helpers/cache';
import type { Request, RequestOptions } from './http';
import { createAppLoader } from './lifecycle/apps';
import { createChunkLoader } from './lifecycle/chunks';
import { honourEarlyInput } from './lifecycle/early-input';
import { chooseRenderer, type Renderer } from './lifecycle/renderer';
import { createTriggers } from './lifecycle/triggers';
import { createWidgets, FAILED_ATTRIBUTE } from './lifecycle/widgets';
import { createLogs, type Log } from './log';
import { createScheduler } from './scheduler';
import { shareModule } from './shared-modules';
import { createState } from './state';
import { createConsent } from './state/consent';
import { type EditorMode, queryFlag } from './state/environment';
import { readSettings } from './state/settings';
import { createCookies, createStore } from './storage';
import { createTranslate } from './strings';
import type { AppEntry, Apps, Runtime, WidgetContext, WidgetEntry } from './types';

export interface RuntimeOptions {
  /** The everyday widgets. The others come with the `catalog` library. */
  catalog: readonly WidgetEntry[];
  /** Shows what those others would unfold, while their list is missing. */
  catalogFallbackCss: string;
  apps: readonly AppEntry[];
  buildHash: string;
  /** The chunks that need a renderer. */
  reactChunks: readonly string[];
  /** The URL that chunks lie beside. */
  baseUrl: string;
  nonce?: string;
  readEditorMode(): EditorMode;
  clickBeforeRuntime?: Event;
}

/** Puts the core together, and mounts the page's widgets once the document is parsed. */
export function createRuntime(options: RuntimeOptions): Runtime {
  const events = createEvents((error, name) => name === 'log' || log.error(`a listener of ${name} failed`, error));
  const logsAt = (level: Runtime['settings']['logLevel']) =>
    createLogs(level ?? 'warn', (entry) => events.emit('log', entry));
  const settings = readSettings((error) => logsAt('warn')('core').error('#porchlight-config is not JSON', error));
  const logFor = logsAt(settings.logLevel);
  const log: Log = logFor('core');

  const state = createState(settings, options.readEditorMode);
  const scheduler = createScheduler((error) => log.error('a scheduled task failed', error));
  const local = createStore('localStorage');
  const assets = createAssets(options.nonce);
  const chunks = createChunkLoader(options.buildHash, options.baseUrl, options.nonce);
  const triggers = createTriggers(scheduler);
  const isDisabled = (name: string) => !!settings.disabledWidgets?.includes(name);
  let renderer: Renderer | undefined;

  const libraries = createCache<unknown>(Infinity);

  // A library with a `create` export needs the runtime, and is made once for the page.
  const load = ((name: string) =>
    libraries.get(name, async () => {
      const module = await chunks.load<{ create?(runtime: Runtime): unknown }>(name);
      return module.create ? module.create(runtime) : module;
    })) as Runtime['load'];

  async function loadDefaultExport<T>({ name, needs = [] }: AppEntry): Promise<T> {
    // Whoever needs the library asks for it again, and reports a failure then.
    for (const library of needs) load(library).catch(() => {});
    if (options.reactChunks.includes(name)) {
      renderer ??= chooseRenderer(settings.renderer, state.$device.get());
      // They download together, but the widget cannot run before the modules that it shares.
      chunks.preload(name);
      shareModule('renderer', await chunks.load(renderer));
      if (needs.includes('signals')) await load('signals');
    }
    return (await chunks.load<{ default: T }>(name)).default;
  }

  const requestFor = (requestLog: Log, signal?: AbortSignal) =>
    ((url: string, request: RequestOptions = {}) => {
      const report = (error: unknown) => void requestLog.warn(`request to ${url} failed`, error);
      return chunks.load<typeof import('./http')>('http').then(
        ({ send }) => send(url, { signal, ...request }, report),
        (error) => (request.throwError ? Promise.reject(Object.assign(error, { reason: 'network' })) : report(error)),
      );
    }) as Request;

  function contextFor(name: string, signal: AbortSignal): WidgetContext {
    const ownLog = logFor(name);
    return { ...runtime, signal, log: ownLog, request: requestFor(ownLog, signal) };
  }

  const widgets = createWidgets({
    scheduler,
    contextFor,
    logFor,
    addStyle: assets.addStyle,
    loadMount: async (entry) => entry.mount ?? loadDefaultExport(entry),
    // The editor shows every widget at once, wherever it is on the page.
    triggerFor: (when) => triggers[when === 'visible' && state.$environment.get() !== 'live' ? 'ready' : when],
  });
  const define = (entry: WidgetEntry) => isDisabled(entry.name) || widgets.define(entry);
  options.catalog.forEach(define);

  // Asked for at once, and on each mount in case it was skipped or failed. It defines its widgets, which finds them.
  const loadRestOfCatalog = () =>
    load('catalog').then(
      () => document.documentElement.removeAttribute(FAILED_ATTRIBUTE),
      (error) => {
        log.error('some widgets cannot start', error);
        document.documentElement.setAttribute(FAILED_ATTRIBUTE, 'catalog');
        assets.addStyle(options.catalogFallbackCss);
      },
    );

  function mount(root?: ParentNode) {
    loadRestOfCatalog();
    return widgets.mount(root);
  }

  const ready = new Promise<void>((resolve) => {
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', () => resolve());
    else resolve();
  }).then(() => {
    // Pages go on assigning to `Parameters` after our tag.
    state.refreshState();
    widgets.mount();
  });

  const calls = createCalls(async (name) => {
    const app = options.apps.find(({ answers = [] }) => answers.includes(name));
    return app && runtime.open(app.name as keyof Apps, undefined as never);
  }, log);

  const runtime: Runtime = {
    ...state,
    ...assets,
    ...createAppLoader({ entries: options.apps, isDisabled, loadApp: loadDefaultExport, contextFor }),
    settings,
    consent: createConsent(settings.consent, local, calls),
    queryFlag,
    ready,
    scheduler,
    events,
    calls,
    log,
    text: createTranslate(settings.strings ?? {}, () => state.$page.get().language),
    local,
    session: createStore('sessionStorage'),
    cookies: createCookies('_dm_'),
    pageCookies: createCookies(''),
    request: requestFor(log),
    load,
    defineWidget(entry) {
      // A bad selector or trigger throws here, at its author, and not later in the middle of the page's start-up.
      document.head.matches(`${entry.selector},${entry.controls ?? 'a'}`);
      if (!triggers[entry.when]) throw new Error(`Widget ${entry.name} has an unknown trigger: ${entry.when}`);
      define(entry);
      ready.then(() => widgets.find(entry, document));
    },
    mount,
    unmount: widgets.unmount,
    widgets: widgets.list,
  };

  if (!settings.onlyEverydayWidgets) loadRestOfCatalog();
  honourEarlyInput(widgets, options.clickBeforeRuntime);
  addEventListener('online', () => mount());
  return runtime;
}
