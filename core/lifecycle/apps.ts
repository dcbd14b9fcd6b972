import { childController } from '../helpers/scope';
import type { WidgetContext } from '../types';

export type OpenApp = (options: unknown, runtime: WidgetContext) => unknown;

interface Dependencies {
  /** Throws for an unknown name. */
  importApp(name: string): Promise<OpenApp>;
  isDisabled(name: string): boolean;
  contextFor(name: string, signal: AbortSignal): WidgetContext;
}

export function createApps({ importApp, isDisabled, contextFor }: Dependencies) {
  const running = new Map<string, AbortController>();

  function close(name: string) {
    const life = running.get(name);
    running.delete(name);
    life?.abort();
  }

  async function open(name: string, options?: unknown, until?: AbortSignal) {
    if (isDisabled(name) || until?.aborted) return;
    close(name);
    const life = until ? childController(until) : new AbortController();
    running.set(name, life);
    try {
      const openApp = await importApp(name);
      if (!life.signal.aborted) return await openApp(options, contextFor(name, life.signal));
    } catch (error) {
      life.abort();
      throw error;
    }
  }

  return { open, close };
}
