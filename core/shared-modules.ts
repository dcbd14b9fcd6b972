/**
 * Where separately built chunks find the modules that must exist only once: `signals`, put there by
 * its library, and `renderer`, put there before the first React widget runs. With a second copy of
 * either, widgets would draw once and then silently stop updating.
 */
export const SHARED_MODULES_KEY = 'porchlight@1/modules';

export function shareModule(name: 'signals' | 'renderer', module: unknown): void {
  const scope = globalThis as Record<symbol, object | undefined>;
  const key = Symbol.for(SHARED_MODULES_KEY);
  scope[key] = { ...scope[key], [name]: module };
}
