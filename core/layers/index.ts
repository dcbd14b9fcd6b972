import { DISMISS_LAYERS } from '../helpers/layer-events';
import type { Runtime } from '../types';
import { inertQueue, setInert } from './inert-queue';
import { adoptInertQueue, sharedLayers } from './stack';

export function startService({ events }: Runtime) {
  const { openLayer, dismissAll } = sharedLayers();
  adoptInertQueue(inertQueue);
  events.on(DISMISS_LAYERS, dismissAll);
  return { openLayer, setInert };
}
