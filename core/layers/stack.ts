import { childController, onAbort, scopedAttribute, scopedStyle, scopedTimeout } from '../helpers/scope';
import { makeRestInert } from './inert';
import { admitPanels } from './panels';
import { lockScroll } from './scroll-lock';
import { loopTab } from './tab-loop';
import type { InertQueue, LayerOptions } from './types';

const stack: LayerOptions[] = [];
let whileAnyOpen: AbortController | undefined;
let whileSameTop: AbortController | undefined;
/** Plug-ins' panels that are showing above the top layer. */
let panels: (() => HTMLElement[]) | undefined;
let queue: InertQueue | undefined;

const partsOf = ({ element, companions = [] }: LayerOptions) => [element, ...companions];

/** Read before the key's other listeners, one of which may hide the panel. */
let isInPanel = false;

function notePanel({ key, target }: KeyboardEvent) {
  isInPanel = key === 'Escape' && !!panels?.().some((panel) => panel.contains(target as Node));
}

function onKey(event: KeyboardEvent) {
  const top = stack[stack.length - 1];
  // A sub-menu or a list box inside the layer claims Escape by preventing its default.
  if (!top || event.key !== 'Escape' || event.defaultPrevented || event.isComposing) return;
  if (!isInPanel) top.onDismiss();
  else if (!top.element.contains(document.activeElement)) top.element.focus({ preventScroll: true });
}

function dismissAll() {
  for (const layer of [...stack].reverse()) layer.onDismiss();
  queue?.finish();
}

function takeOverPage(): AbortController {
  const controller = new AbortController();
  const { signal } = controller;
  lockScroll(signal);
  addEventListener('keydown', notePanel, { capture: true, signal });
  addEventListener('keydown', onKey, { signal });
  addEventListener('pageshow', (event) => event.persisted && dismissAll(), { signal });
  return controller;
}

function isolateTopLayer() {
  whileSameTop?.abort();
  panels = undefined;
  const top = stack[stack.length - 1];
  if (!top || !whileAnyOpen) return;
  whileSameTop = childController(whileAnyOpen.signal);
  const { signal } = whileSameTop;
  const isolate = () => {
    // What is still waking would pass for inert by a reason of its own.
    queue?.finish();
    const { dormant, showing } = admitPanels(top.element, signal);
    panels = showing;
    makeRestInert([...partsOf(top), ...dormant], signal, queue);
  };
  loopTab(() => [...partsOf(top), ...(panels?.() ?? [])], signal);
  // The layer's first frame is painted first.
  requestAnimationFrame(() => scopedTimeout(isolate, 0, signal));
}

/**
 * Puts a layer on top of the page's one stack: scrolling is locked, the rest is inert, Tab stays
 * inside, Escape dismisses, and the focus goes back on closing. The focus moves at the end of the
 * current task's script, so call this first and then show the element.
 */
function openLayer(layer: LayerOptions): void {
  const { element, signal } = layer;
  if (signal.aborted) return;
  const opener = layer.opener ?? (document.activeElement as HTMLElement | null);

  whileAnyOpen ??= takeOverPage();
  stack.push(layer);
  isolateTopLayer();
  // The layer may lie in a part of the page that is still waking from the last one.
  queue?.finish();
  scopedStyle(element, signal, 'overscroll-behavior', 'contain');
  queueMicrotask(() => {
    if (!signal.aborted && !element.contains(document.activeElement)) element.focus({ preventScroll: true });
  });

  onAbort(signal, () => {
    const wasTop = stack[stack.length - 1] === layer;
    stack.splice(stack.indexOf(layer), 1);
    if (!stack.length) {
      whileAnyOpen?.abort();
      whileAnyOpen = undefined;
    }
    if (!wasTop) return;
    isolateTopLayer();
    opener?.focus({ preventScroll: true });
  });
  // Last, so that it goes after the focus has: taking it from a focused element forces a restyle.
  if (!element.hasAttribute('tabindex')) scopedAttribute(element, signal, 'tabindex', '-1');
}

const SHARED = Symbol.for('porchlight.layers');
const own = { openLayer, dismissAll };

/** An app may bundle a copy of this file. Whichever copy is asked first keeps the stack for them all. */
export const sharedLayers = () => ((window as { [SHARED]?: typeof own })[SHARED] ??= own);

/** The runtime's service brings one. An app that bundles a component is spared its bytes. */
export function adoptInertQueue(given: InertQueue): void {
  queue = given;
}
