import { onAbort } from '../../../core/helpers/scope';
import { waitUntil } from '../../../core/helpers/wait-until';
import type { Runtime } from '../../../core/types';
import { storePageUrl, storeScriptUrl } from './addresses';
import type { EcwidApi, WidgetType } from './ecwid-api';
import { publishStoreEvents } from './events';

export interface StorePart {
  widgetType: WidgetType;
  /** The id of the empty element that Ecwid fills. */
  id: string;
}

/** The page's one connection to Ecwid. */
export interface Store {
  /** Resolves once any widget has been allowed to contact Ecwid. */
  allowed: Promise<void>;
  /** Loads Ecwid, which shows `part` until `signal` aborts. Resolves when it answers. The caller must have consent. */
  connect(signal: AbortSignal, part?: StorePart): Promise<void>;
  /** Tells `listener` the number of things in the cart, as soon as that is known and whenever it changes. */
  watchCount(listener: (count: number) => void, signal: AbortSignal): void;
  /** Shows the cart in this page's catalogue, or else goes to the store's page. */
  openCart(): void;
}

const CART_HASH = '#!/~/cart';
const API_TIMEOUT_MS = 5000;

export function startService(runtime: Runtime): Store {
  const parts = new Set<StorePart>();
  const countListeners = new Set<(count: number) => void>();
  let count: number | undefined;
  let allow = () => {};
  let loading: Promise<EcwidApi> | undefined;
  let api: EcwidApi | undefined;
  let drawn: string | undefined;

  const hasCatalogue = () => [...parts].some(({ widgetType }) => widgetType === 'ProductBrowser');

  /** Leaves word for Ecwid of what to draw, and says whether that has changed. */
  function describeParts(): boolean {
    const before = drawn;
    drawn = [...parts].map(({ id }) => id).join();
    window.ecwid_ProductBrowserURL = hasCatalogue() ? undefined : storePageUrl(runtime);
    window._xnext_initialization_scripts = [...parts].map((part) => ({ ...part, arg: [`id=${part.id}`] }));
    return drawn !== before;
  }

  // Ecwid draws all of its widgets or none, so changes that come together make one redraw.
  const redrawSoon = () =>
    setTimeout(() => {
      if (!api || !describeParts()) return;
      api.destroy();
      if (parts.size) window.ecwid_onBodyDone?.();
    });

  async function load(): Promise<EcwidApi> {
    const script = storeScriptUrl(runtime);
    await runtime.scheduler.yield();
    window.ecwid_script_defer = window.ecwid_dynamic_widgets = true;
    describeParts();
    // This runs again only after a failure, when the script that came may have been the wrong one.
    await runtime.loadScript(script, true);
    const ecwid = await waitUntil(() => window.Ecwid?.OnAPILoaded && window.Ecwid, { timeout: API_TIMEOUT_MS }).catch(
      () => Promise.reject(new Error(`${script} did not define Ecwid`)),
    );
    publishStoreEvents(ecwid, runtime, (latest) => {
      count = latest;
      for (const listener of countListeners) listener(latest);
    });
    await new Promise<void>((resolve) => {
      ecwid.OnAPILoaded.add(resolve);
      // With no widget to draw, nothing else would start it.
      if (!drawn) ecwid.init?.();
    });
    return ecwid;
  }

  return {
    allowed: new Promise((resolve) => (allow = resolve)),
    async connect(signal, part) {
      allow();
      if (part) {
        parts.add(part);
        onAbort(signal, () => parts.delete(part) && redrawSoon());
      }
      try {
        api = await (loading ??= load());
      } catch (error) {
        loading = undefined;
        throw error;
      }
      redrawSoon();
    },
    watchCount(listener, signal) {
      countListeners.add(listener);
      onAbort(signal, () => countListeners.delete(listener));
      if (count !== undefined) listener(count);
    },
    openCart() {
      const page = storePageUrl(runtime);
      const catalogue = document.querySelector('.dmStore');
      if (api && hasCatalogue()) api.openPage('cart');
      else if (catalogue) {
        location.hash = CART_HASH;
        // It says what the cart is waiting for: consent, or Ecwid.
        catalogue.scrollIntoView({ block: 'center' });
      } else if (page) location.assign(page + CART_HASH);
      else throw new Error('Parameters.StorePageAlias is not set');
    },
  };
}
