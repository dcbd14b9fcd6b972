import { readEditorMode } from '../adapters/editor/detect';
import { installPageGlobals } from '../adapters/page/globals';
import { SAFETY_CSS } from '../adapters/page/safety-css';
import { createRuntime } from '../core/runtime';
import { shareModule } from '../core/shared-modules';
import { apps, everydayWidgets, UNFOLD_OCCASIONAL } from '../widgets/catalog-everyday';
import { sharedHelpers } from './shared-helpers';

const RUNTIME_KEY = Symbol.for('porchlight@1');

// A page may include the script twice; the first one to run is the page's runtime.
if (!(RUNTIME_KEY in window)) {
  shareModule('helpers', sharedHelpers);
  const script = document.currentScript as HTMLScriptElement;
  const runtime = createRuntime({
    catalog: everydayWidgets,
    catalogFallbackCss: UNFOLD_OCCASIONAL,
    apps,
    buildHash: BUILD_HASH,
    reactChunks: REACT_CHUNKS,
    baseUrl: script.src,
    nonce: script.nonce,
    readEditorMode,
    clickBeforeRuntime: window.porchlightEarlyClick,
  });
  Object.assign(window, { [RUNTIME_KEY]: runtime, porchlight: runtime });
  installPageGlobals(runtime);
  // The head snippet adds this before the first paint, but a page may lack the snippet.
  runtime.addStyle(SAFETY_CSS);
}
