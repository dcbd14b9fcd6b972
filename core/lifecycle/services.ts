import type { Handler } from '../calls';
import { createCache } from '../helpers/cache';
import type { Catalog, WidgetContext } from '../types';

export interface ServiceModule {
  startService(runtime: WidgetContext): unknown;
}

interface Dependencies {
  entries: Catalog['services'];
  isDisabled(name: string): boolean;
  importService(name: string): Promise<ServiceModule>;
  contextFor(name: string, signal: AbortSignal): WidgetContext;
}

export function createServices({ entries, isDisabled, importService, contextFor }: Dependencies) {
  const services = createCache<unknown>(Infinity);
  const isCalledByPages = (name: string) => entries.some((entry) => entry.name === name);

  const load = (name: string) =>
    services.get(name, async () => {
      // Scripts may wait for the catalog under this name. It is in the entry.
      if (name === 'catalog') return;
      if (isDisabled(name) && isCalledByPages(name))
        throw Object.assign(new Error(`${name} is in disabledWidgets`), { isDisabled: true });
      return (await importService(name)).startService(contextFor(name, new AbortController().signal));
    });

  function methodOf(method: string): Handler | undefined {
    const entry = entries.find(({ provides, answers }) => provides?.includes(method) || answers?.includes(method));
    return entry && (async (...args) => ((await load(entry.name)) as Record<string, Handler>)[method]?.(...args));
  }

  return { load, methodOf, isCalledByPages };
}
