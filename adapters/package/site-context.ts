// The whole of a widget's context, for the components that have settings, talk to a server or wait for consent.
import { atom } from 'nanostores';
import { createAssets } from '../../core/assets';
import type { Calls } from '../../core/calls';
import { createEvents, type Events } from '../../core/events';
import { createCache } from '../../core/helpers/cache';
import { onAbort } from '../../core/helpers/scope';
import { createScheduler } from '../../core/scheduler';
import { createConsent } from '../../core/state/consent';
import { queryFlag } from '../../core/state/environment';
import { createCookies, createStore } from '../../core/storage';
import type { BehaviourContext, Runtime, Services, Settings, Site, WidgetContext } from '../../core/types';
import { type ContextOptions, inEnglish, logFor } from './context';
import { requestFor } from './request';
import { onRuntime } from './runtime';
import { session } from './storage';

/** An app is away from the builder's platform, and its server is taken to answer as our host does. */
const APP_SETTINGS: Settings = { exported: true, members: true };
/** These hold state, so the page has one of each: the runtime's, where there is a runtime. */
const SHARED: (keyof Services)[] = ['members', 'collections'];

const standIns = new Map<string, Runtime>();
const services = /* @__PURE__ */ createCache<unknown>(Infinity);

const needsRuntime = (): never => {
  throw new Error("That needs the page's runtime: add its tag, or call loadRuntime");
};

/** Each hears what the other emits, once. */
function shareEvents(one: Events, other: Events) {
  let passing: string | undefined;
  const passTo = (events: Events) => (value: unknown, name: string) => {
    if (passing === name) return;
    const outer = passing;
    passing = name;
    events.emit(name, value);
    passing = outer;
  };
  one.on('*', passTo(other));
  other.on('*', passTo(one));
}

/** Stands in for the runtime on a page that has none. If one comes, the two share their consent and their events. */
function createStandIn(settings: Settings): Runtime {
  const log = logFor('core');
  const events = createEvents((error, name) => log.error(`a listener of ${name} failed`, error));
  const local = createStore('localStorage');
  // The app draws its own question, so the gate only waits.
  const wait = (_: string, [allow, signal]: [() => void, AbortSignal?]) =>
    onAbort(
      signal,
      consent.$state.listen((state) => state === 'granted' && allow()),
    );
  const calls = { make: wait, leave: needsRuntime, answer() {} } as unknown as Calls;
  const consent = createConsent(settings.consent, local, calls);
  const site = { exported: true, parameters: { ...settings.parameters }, commonProps: { ...settings.commonProps } };

  onRuntime((runtime) => {
    shareEvents(events, runtime.events);
    const chosen = consent.$state.get();
    if (settings.consent === 'opt-in' && chosen !== 'undecided') runtime.consent.choose(chosen);
    runtime.consent.$state.listen((state) => state !== 'undecided' && consent.choose(state));
  });

  return {
    ...createAssets(),
    settings,
    $site: atom(site as Site),
    $page: atom({ alias: '', isHome: false, language: globalThis.document?.documentElement.lang || 'en' }),
    $device: atom('desktop'),
    $environment: atom('live'),
    consent,
    calls,
    events,
    log,
    local,
    queryFlag,
    session,
    cookies: createCookies('_dm_'),
    pageCookies: createCookies(''),
    scheduler: createScheduler((error) => log.error('a scheduled task failed', error)),
    text: inEnglish,
    request: requestFor(log),
    ready: Promise.resolve(),
    defineWidget: needsRuntime,
    open: needsRuntime,
    load: needsRuntime,
    navigate: needsRuntime,
    // There are no widgets or apps to start or to end.
    widgets: () => [],
    async mount() {},
    unmount() {},
    close() {},
    refreshState() {},
  };
}

/** One for each different `settings`. Making it touches nothing in the page, so a server can too. */
export function standInFor(settings: Settings = {}): Runtime {
  const key = JSON.stringify(settings);
  const found = standIns.get(key) ?? createStandIn({ ...APP_SETTINGS, ...settings });
  standIns.set(key, found);
  return found;
}

/** Adds all the rest to a behaviour's context. `settings` are the app's, and win over those of the page's `runtime`. */
export function widenContext(
  { signal, text, log, addStyle }: BehaviourContext,
  { settings, ...options }: Pick<ContextOptions, 'loaders' | 'nonce'> & { settings?: Settings },
  runtime: Runtime | undefined,
): WidgetContext {
  const base = runtime ?? standInFor(settings);
  const merged = { ...base, settings: { ...base.settings, ...settings } };

  async function start(name: keyof Services) {
    const importService = options.loaders?.[name];
    if (!importService) return base.load(name);
    return (await importService()).startService(merged as never);
  }

  return {
    ...merged,
    ...(options.nonce && createAssets(options.nonce)),
    signal,
    text,
    log,
    addStyle: runtime?.addStyle ?? addStyle,
    request: requestFor(log, signal),
    load: ((name: keyof Services) =>
      runtime && SHARED.includes(name)
        ? runtime.load(name)
        : services.get(JSON.stringify([name, settings, !runtime]), () => start(name))) as Runtime['load'],
  };
}
