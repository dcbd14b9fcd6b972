// Inline in the place of a runtime tag that has `defer`. It takes the page's calls, and makes them once the runtime has run.
import { EARLY_CALLS } from '../../adapters/platform/early-calls';

// biome-ignore lint/suspicious/noExplicitAny: these are the untyped globals of a page
type Globals = Record<string, any>;

const page: Globals = window;
// This listener comes before the runtime's, so the calls are made before any widget starts.
const started = new Promise<void>((resolve) =>
  document.addEventListener('DOMContentLoaded', () => page.porchlight && resolve()),
);

for (const call of EARLY_CALLS) {
  const path = call.split('.');
  const name = path.pop() as string;
  const findOwner = () => path.reduce((owner, key) => (owner[key] ??= {}), page);
  findOwner()[name] = (...args: unknown[]) => started.then(() => findOwner()[name](...args));
}

// Where the page's start-up script did not parse, none of these exist.
page.waitForDeferred ??= (name: string, callback: () => void) =>
  started.then(() => page.getDeferred(name).promise.then(callback));
(page.Parameters ??= {}).NavigationAreaParams ??= {};
page.rtCommonProps ??= {};
