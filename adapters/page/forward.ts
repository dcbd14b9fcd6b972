import type { Runtime } from '../../core/types';

/** Functions that pass their calls to `runtime.calls`, where they wait for whichever chunk answers that name. */
export function forwardCalls<Name extends string>(runtime: Runtime, ...names: Name[]) {
  const functions = names.map((name) => [name, (...args: unknown[]) => runtime.calls.make(name, args)]);
  return Object.fromEntries(functions) as Record<Name, (...args: unknown[]) => Promise<unknown>>;
}
