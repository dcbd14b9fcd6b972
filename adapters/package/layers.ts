import { onAbort } from '../../core/helpers/scope';
import { sharedLayers } from '../../core/layers/stack';
import type { LayerOptions } from '../../core/types';
import { onRuntime } from './runtime';

/**
 * Puts a layer on the page's one stack until its signal aborts: scrolling is locked, the rest is inert, Tab stays
 * inside, Escape dismisses, and the focus goes back on closing.
 */
export function openLayer(layer: LayerOptions): void {
  sharedLayers().openLayer(layer);
  // It is a runtime's own service that closes the stack at a page swap.
  const stopWaiting = onRuntime(({ load, log }) => {
    load('layers').catch((error) => log.warn('a page swap will not close the layers', error));
  });
  onAbort(layer.signal, stopWaiting);
}
