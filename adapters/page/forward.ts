import type { Runtime, ServiceMethods } from '../../core/types';

/** Functions that stand in for services' methods, and load the service on the first call. */
export function forwardCalls<Name extends keyof ServiceMethods>(runtime: Runtime, names: readonly Name[]) {
  const functions = names.map((name) => [name, (...args: unknown[]) => runtime.calls.make(name, args)]);
  return Object.fromEntries(functions) as Pick<ServiceMethods, Name>;
}
