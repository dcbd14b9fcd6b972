import type { Runtime } from '../../core/types';
import { occasionalWidgets } from '../../widgets/catalog-occasional';

export function create(runtime: Runtime): void {
  for (const entry of occasionalWidgets) {
    try {
      runtime.defineWidget(entry);
    } catch (error) {
      // The page has defined a widget of its own on the same selector, and keeps it.
      runtime.log.warn(`${entry.name} is left out`, error);
    }
  }
}
