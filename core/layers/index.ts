import { DISMISS_LAYERS } from '../helpers/layer-events';
import { childController, onAbort, scopedAttribute, scopedStyle, scopedTimeout } from '../helpers/scope';
import type { Runtime } from '../types';
import { makeRestInert } from './inert';
import { lockScroll } from './scroll-lock';
import { loopTab } from './tab-loop';
import type { LayerOptions } from './types';

const stack: LayerOptions[] = [];
let whileAnyOpen: AbortController | undefined;
let whileSameTop: AbortController | undefined;

const partsOf = ({ element, companions = [] }: LayerOptions) => [element, ...companions];

function onKey(event: KeyboardEvent) {
  const top = stack[stack.length - 1];
  // A sub-menu or a list box inside the layer claims Escape by preventing its default.
  if (!top || event.defaultPrevented || event.isComposing) return;
  if (event.key === 'Tab') loopTab(event, partsOf(top));
  if (event.key === 'Escape') top.onDismiss();
}

function dismissAll() {
  for (const layer of [...stack].reverse()) layer.onDismiss();
}

function takeOverPage(): AbortController {
  const controller = new AbortController();
  const { signal } = controller;
  lockScroll(signal);
  addEventListener('keydown', onKey, { signal });
  addEventListener('pageshow', (event) => event.persisted && dismissAll(), { signal });
  return controller;
}

function isolateTopLayer() {
  whileSameTop?.abort();
  const top = stack[stack.length - 1];
  if (!top || !whileAnyOpen) return;
  whileSameTop = childController(whileAnyOpen.signal);
  const { signal } = whileSameTop;
  // `inert` restyles the whole page, so it waits until the layer's first frame has been painted.
  requestAnimationFrame(() => scopedTimeout(() => makeRestInert(partsOf(top), signal), 0, signal));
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
  scopedStyle(element, signal, 'overscroll-behavior', 'contain');
  if (!element.hasAttribute('tabindex')) scopedAttribute(element, signal, 'tabindex', '-1');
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
}

export function startService({ events }: Runtime) {
  events.on(DISMISS_LAYERS, dismissAll);
  return { openLayer };
}
