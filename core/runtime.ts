import { createAssets } from './assets';
import { createCalls } from './calls';
import { createEvents } from './events';
import type { ChunkHashes } from './helpers/chunk-file';
import { webUrl } from './helpers/urls';
import type { Request, RequestOptions } from './http/types';
import { createApps, type OpenApp } from './lifecycle/apps';
import { type BundledChunks, createChunkLoader } from './lifecycle/chunks';
import { honourEarlyInput } from './lifecycle/early-input';
import { chooseRenderer, type Renderer } from './lifecycle/renderer';
import { createServices, type ServiceModule } from './lifecycle/services';
import { createTriggers } from './lifecycle/triggers';
import { createWidgets } from './lifecycle/widgets';
import { createLogs, type Log } from './log';
import { createScheduler } from './scheduler';
import { shareModule } from './shared-modules';
import { createState } from './state';
import { createConsent } from './state/consent';
import { type EditorMode, queryFlag } from './state/environment';
import { readSettings } from './state/settings';
import { createCookies, createStore } from './storage';
import { createTranslate } from './strings';
import type { Catalog, ChunkEntry, Mount, Runtime, WidgetContext } from './types';

export interface RuntimeOptions {
  catalog: Catalog;
  hashes: ChunkHashes;
  /** The URL that chunks lie beside. */
  baseUrl: string;
  nonce?: string;
  readEditorMode(): EditorMode;
  clickBeforeRuntime?: Event;
  /** Its tag has `defer`, so the page's other deferred scripts have yet to run. */
  isDeferred?: boolean;
  /** Chunks that came in one file with the entry. */
  bundled?: BundledChunks;
}

/** Puts the core together, and mounts the page's widgets once the document is parsed. */
export function createRuntime({ catalog, ...options }: RuntimeOptions): Runtime {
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
  const chunks = createChunkLoader(options.hashes, options.baseUrl, options.nonce, options.bundled);
  const triggers = createTriggers(scheduler);
  const isDisabled = (name: string) => !!settings.disabledWidgets?.includes(name);
  const findApp = (name: string) => catalog.apps.find((app) => app.name === name);
  let renderer: Renderer | undefined;

  async function importModule<Module>({ name, needs = [], isReact }: ChunkEntry): Promise<Module> {
    // Whoever needs the service asks for it again, and reports a failure then.
    for (const service of needs) services.load(service).catch(() => {});
    if (isReact) {
      renderer ??= chooseRenderer(settings.renderer, state.$device.get());
      // They download together, but the widget cannot run before the modules that it shares.
      chunks.preload(name);
      shareModule('renderer', await chunks.import(renderer));
    }
    return chunks.import<Module>(name);
  }

  const requestFor = (requestLog: Log, signal?: AbortSignal) =>
    ((url: string, request: RequestOptions = {}) => {
      const report = (error: unknown) => void requestLog.warn(`request to ${url} failed`, error);
      return runtime.load('http').then(
        ({ send }) => send(url, { signal, ...request }, report),
        (error) => (request.throwError ? Promise.reject(Object.assign(error, { reason: 'network' })) : report(error)),
      );
    }) as Request;

  function contextFor(name: string, signal: AbortSignal): WidgetContext {
    const ownLog = logFor(name);
    return { ...runtime, signal, log: ownLog, request: requestFor(ownLog, signal) };
  }

  const services = createServices({
    entries: catalog.services,
    isDisabled,
    contextFor,
    importService: (name) => importModule<ServiceModule>(findApp(name) ?? { name }),
  });
  const calls = createCalls(services.methodOf, log);

  const apps = createApps({
    isDisabled,
    contextFor,
    async importApp(name) {
      const app = findApp(name);
      if (app) return (await importModule<{ default: OpenApp }>(app)).default;
      // Scripts also start these services by opening them.
      if (services.isCalledByPages(name)) return async () => void (await services.load(name));
      throw new Error(`The app loader does not have a handler defined for app ${name}`);
    },
  });

  const widgets = createWidgets({
    scheduler,
    contextFor,
    logFor,
    addStyle: assets.addStyle,
    importMount: async (entry) => entry.mount ?? (await importModule<{ default: Mount }>(entry)).default,
    triggerFor({ when, readyOnHash }) {
      // The editor shows every widget at once, wherever it is on the page.
      const isInEditor = when === 'visible' && state.$environment.get() !== 'live';
      return triggers[isInEditor || (readyOnHash && location.hash.includes(readyOnHash)) ? 'ready' : when];
    },
  });
  for (const entry of catalog.widgets) if (!isDisabled(entry.name)) widgets.define(entry);

  const ready = new Promise<void>((resolve) => {
    if (options.isDeferred || document.readyState === 'loading')
      document.addEventListener('DOMContentLoaded', () => resolve());
    else resolve();
  }).then(() => {
    // Pages go on assigning to `Parameters` after our tag.
    state.refreshState();
    widgets.mount();
  });

  const runtime: Runtime = {
    ...state,
    ...assets,
    ...(apps as Pick<Runtime, 'open' | 'close'>),
    settings,
    consent: createConsent(settings.consent, local, calls),
    queryFlag,
    ready,
    scheduler,
    events,
    calls,
    log,
    text: createTranslate((settings.strings ??= {}), () => state.$page.get().language),
    local,
    session: createStore('sessionStorage'),
    cookies: createCookies('_dm_'),
    pageCookies: createCookies(''),
    request: requestFor(log),
    load: services.load as Runtime['load'],
    navigate: (url) =>
      calls.make('navigate', [url]).catch((error) => (webUrl(url) ? location.assign(url) : Promise.reject(error))),
    defineWidget(entry) {
      // A bad selector or trigger throws here, at its author, and not later in the middle of the page's start-up.
      document.head.matches(`${entry.selector},${entry.controls ?? 'a'}`);
      if (!triggers[entry.when]) throw new Error(`Widget ${entry.name} has an unknown trigger: ${entry.when}`);
      // A built-in name in `disabledWidgets` means the built-in code, which this widget may be here to replace.
      const isBuiltInName = Object.values(catalog).some((list) =>
        list.some(({ name }: ChunkEntry) => name === entry.name),
      );
      if (isDisabled(entry.name) && !isBuiltInName) return;
      widgets.define(entry);
      ready.then(() => widgets.find(entry, document));
    },
    mount: widgets.mount,
    unmount: widgets.unmount,
    widgets: widgets.list,
  };

  honourEarlyInput(widgets, options.clickBeforeRuntime);
  addEventListener('online', () => widgets.mount());
  return runtime;
}
