/**
 * `renderer` is put there before the first React widget runs. With a second copy of it, widgets would
 * draw once and then silently stop updating. `helpers` only saves bytes.
 */
export type SharedModule = 'helpers' | 'renderer';

/** The global through which separately built chunks reach a module that exists only once. */
export const sharedModuleKey = (name: SharedModule) => `porchlight$${name}`;

export function shareModule(name: SharedModule, module: unknown): void {
  // Not enumerable, like a symbol, at a third of the bytes in each chunk.
  Object.defineProperty(globalThis, sharedModuleKey(name), { value: module, writable: true });
}
