import { readEditorMode } from '../adapters/editor/detect';
import { installPageGlobals } from '../adapters/page/globals';
import { SAFETY_CSS } from '../adapters/page/safety-css';
import { BUNDLED_CHUNKS } from '../adapters/platform/late-scripts';
import { sharedHelpers } from '../core/helpers/in-entry';
import { createRuntime } from '../core/runtime';
import { shareModule } from '../core/shared-modules';
import { apps, services, widgets } from '../generated/catalog';

const RUNTIME_KEY = Symbol.for('porchlight@1');

// A page may include the script twice; the first one to run is the page's runtime.
if (!(RUNTIME_KEY in window)) {
  shareModule('helpers', sharedHelpers);
  const script = document.currentScript as HTMLScriptElement;
  const bundled = Reflect.get(window, BUNDLED_CHUNKS);
  const runtime = createRuntime({
    catalog: { widgets, apps, services },
    buildHash: BUILD_HASH,
    // In one file with some chunks, it lies a folder below the others.
    baseUrl: new URL(bundled ? '..' : '.', script.src).href,
    bundled,
    isDeferred: script.defer && !script.async,
    nonce: script.nonce,
    readEditorMode,
    clickBeforeRuntime: window.porchlightEarlyClick,
  });
  Object.assign(window, { [RUNTIME_KEY]: runtime, porchlight: runtime });
  installPageGlobals(runtime);
  // The head snippet adds this before the first paint, but a page may lack the snippet.
  runtime.addStyle(SAFETY_CSS);
}
