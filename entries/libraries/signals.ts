// Only lazy widgets read signals, so they stay out of the entry, which blocks the parser.
import { computed, effect, Signal, signal } from '@preact/signals-core';
import { shareModule } from '../../core/shared-modules';
import { createSignals } from '../../core/state/window-signals';
import type { Runtime, Signals } from '../../core/types';

export function create({ scheduler }: Runtime): Signals {
  shareModule('signals', { computed, effect, Signal, signal });
  return createSignals(scheduler);
}
