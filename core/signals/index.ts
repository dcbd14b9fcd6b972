// Only lazy widgets read signals, so they stay out of the entry, which blocks the parser.
import type { Runtime } from '../types';
import { createSignals, type Signals } from './window-signals';

export function startService({ scheduler }: Runtime): Signals {
  return createSignals(scheduler);
}
