// Only lazy widgets read signals, so they stay out of the entry, which blocks the parser.
import { computed, effect, Signal, signal } from '@preact/signals-core';
import { shareModule } from '../shared-modules';
import type { Runtime } from '../types';
import { createSignals, type Signals } from './window-signals';

export function startService({ scheduler }: Runtime): Signals {
  shareModule('signals', { computed, effect, Signal, signal });
  return createSignals(scheduler);
}
