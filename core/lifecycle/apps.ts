import type { AppEntry, OpenApp, WidgetContext } from '../types';

export interface AppLoader {
  open(name: string, options?: unknown): Promise<unknown>;
  close(name: string): void;
}

interface Dependencies {
  entries: readonly AppEntry[];
  isDisabled(name: string): boolean;
  loadApp(entry: AppEntry): Promise<OpenApp<unknown>>;
  contextFor(name: string, signal: AbortSignal): WidgetContext;
}

export function createAppLoader({ entries, isDisabled, loadApp, contextFor }: Dependencies): AppLoader {
  const running = new Map<string, AbortController>();

  function close(name: string) {
    const life = running.get(name);
    running.delete(name);
    life?.abort();
  }

  return {
    close,
    async open(name, options) {
      const entry = entries.find((app) => app.name === name);
      if (!entry) throw new Error(`The app loader does not have a handler defined for app ${name}`);
      if (isDisabled(name)) return;
      close(name);
      const life = new AbortController();
      running.set(name, life);
      try {
        const openApp = await loadApp(entry);
        if (!life.signal.aborted) return await openApp(options, contextFor(name, life.signal));
      } catch (error) {
        life.abort();
        throw error;
      }
    },
  };
}
