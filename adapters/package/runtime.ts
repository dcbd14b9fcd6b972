// The package attaches to the page's one runtime, whenever that arrives.
import type { Runtime } from '../../core/types';

declare global {
  /** The page's runtime, from its tag on. Code that may run earlier, or on a server, uses `onRuntime`. */
  var porchlight: Runtime;
}

const RUNTIME_KEY = Symbol.for('porchlight@1');

/** The page's runtime, if its script has run. There is none on a server. */
export const getRuntime = (): Runtime | undefined => Reflect.get(globalThis, RUNTIME_KEY);

/** Calls `listener` once: now if the runtime is there, or else when it comes. The returned function stops the wait. */
export function onRuntime(listener: (runtime: Runtime) => void): () => void {
  if (typeof document === 'undefined') return () => {};
  // A script's `load` follows its run at once. It does not bubble, but it can be captured.
  const stop = () => document.removeEventListener('load', check, true);
  function check() {
    const runtime = getRuntime();
    if (!runtime) return;
    stop();
    listener(runtime);
  }
  document.addEventListener('load', check, true);
  check();
  return stop;
}

/** For a page without the runtime's tag: adds one for `url`, the address of `porchlight.js`. */
export function loadRuntime(url: string, { nonce = '' } = {}): Promise<Runtime> {
  return new Promise((resolve, reject) => {
    if (typeof document === 'undefined') throw new Error('The Porchlight runtime loads only in a browser');
    const stop = onRuntime(resolve);
    if (getRuntime()) return;
    const script = Object.assign(document.createElement('script'), { src: url, nonce });
    script.onload = script.onerror = () => {
      if (getRuntime()) return;
      stop();
      script.remove();
      reject(new Error(`${url} did not load, or is not the Porchlight runtime`));
    };
    document.head.append(script);
  });
}

/** @deprecated Another name for `loadRuntime`, which is not mistaken for the runtime's own `load`. */
export const load = loadRuntime;
