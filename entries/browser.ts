import { readEditorMode } from '../adapters/editor/detect';
import { installPageGlobals } from '../adapters/page/globals';
import { SAFETY_CSS } from '../adapters/page/safety-css';
import { BUNDLED_CHUNKS } from '../adapters/platform/late-scripts';
import { sharedHelpers } from '../core/helpers/in-entry';
import type { BundledChunks } from '../core/lifecycle/chunks';
import { createRuntime } from '../core/runtime';
import { shareModule } from '../core/shared-modules';
import { apps, services, widgets } from '../generated/catalog';

declare global {
  interface Window {
    [BUNDLED_CHUNKS]?: BundledChunks;
  }
}

const RUNTIME_KEY = Symbol.for('porchlight@1');

// A page may include the script twice; the first one to run is the page's runtime.
if (!(RUNTIME_KEY in window)) {
  shareModule('helpers', sharedHelpers);
  const script = document.currentScript as HTMLScriptElement;
  const bundled = window[BUNDLED_CHUNKS];
  const runtime = createRuntime({
    catalog: { widgets, apps, services },
    hashes: CHUNK_HASHES,
    // In one file with some chunks, it lies a folder below the others.
    baseUrl: script.src + (bundled ? '/../..' : ''),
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
