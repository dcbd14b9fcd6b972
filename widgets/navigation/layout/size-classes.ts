import { siteContainer } from '../../../core/helpers/dom';
import { childController, scopedClass } from '../../../core/helpers/scope';
import type { Signals, WidgetContext } from '../../../core/types';

/** A window taller than the first has `dm-size-1`, and one that is taller than none has `dm-size-6`. */
const HEIGHT_STEPS = [950, 890, 800, 700, 620];
const FIRST_CURRENT_THEME = 20;

export function applyLayoutClasses({ $site, signal }: WidgetContext, { effect, viewport }: Signals): void {
  if (parseFloat(`${$site.get().parameters.ThemeVersion}`) < FIRST_CURRENT_THEME) {
    scopedClass(document.body, signal, 'dm-legacy-theme');
  }

  let applied: AbortController | undefined;
  effect(() => {
    const level = HEIGHT_STEPS.filter((step) => viewport.height.value <= step).length + 1;
    applied?.abort();
    applied = childController(signal);
    scopedClass(siteContainer(), applied.signal, `dm-size-${level}`, `dm-width-${viewport.size.value}`);
  }, signal);
}
