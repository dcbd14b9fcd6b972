// What a behaviour needs of the core, made from an import alone.

import { createLogs } from '../../core/log';
import { createTranslate } from '../../core/strings';
import { createAddStyle } from '../../core/styles';
import type { BehaviourContext, Log, Services, Translate } from '../../core/types';
import { getRuntime } from './runtime';

/** The lazy modules that a component may load. Each is an `import()`, for the app's bundler to split off. */
export type Loaders = {
  [Name in keyof Services]?: () => Promise<{ startService(context: never): Services[Name] }>;
};

export interface ContextOptions {
  /** Names the component in the log. */
  name: string;
  signal: AbortSignal;
  text: Translate;
  nonce?: string;
  loaders?: Loaders;
  onError(error: Error): void;
}

/** A page has one nonce. */
let addStyle: BehaviourContext['addStyle'] | undefined;

export const inEnglish: Translate = /* @__PURE__ */ createTranslate({}, () => 'en');

/** Warnings and errors also reach `onError`, with what was thrown as their `cause`. */
export function logFor(name: string, onError?: (error: Error) => void): Log {
  const log = createLogs('warn', (entry) => getRuntime()?.events.emit('log', entry))(name);
  for (const level of ['warn', 'error'] as const) {
    const write = log[level];
    log[level] = (message, cause) => {
      write(message, cause);
      const reason = cause === undefined ? '' : `: ${(cause as Error | null)?.message ?? cause}`;
      onError?.(Object.assign(new Error(message + reason), { cause }));
    };
  }
  return log;
}

export function createContext({ name, signal, text, nonce, loaders = {}, onError }: ContextOptions): BehaviourContext {
  const context: BehaviourContext = {
    signal,
    text,
    log: logFor(name, onError),
    addStyle: (css) => (addStyle ??= createAddStyle(nonce))(css),
    $environment: { get: () => getRuntime()?.$environment.get() ?? 'live' },
    $site: { get: () => getRuntime()?.$site.get() ?? { commonProps: {} } },
    load: async (service) => (await loaders[service]?.())?.startService(context as never) as never,
  };
  return context;
}
