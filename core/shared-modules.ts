/**
 * `signals` is put there by its service, and `renderer` before the first React widget runs. With a
 * second copy of either, widgets would draw once and then silently stop updating. `helpers` only saves bytes.
 */
export type SharedModule = 'helpers' | 'signals' | 'renderer';

/** The global through which separately built chunks reach a module that exists only once. */
export const sharedModuleKey = (name: SharedModule) => `porchlight$${name}`;

export function shareModule(name: SharedModule, module: unknown): void {
  // Not enumerable, like a symbol, at a third of the bytes in each chunk.
  Object.defineProperty(globalThis, sharedModuleKey(name), { value: module, writable: true });
}
