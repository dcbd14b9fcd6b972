import { siteContainer } from '../../../core/helpers/dom';
import { childController, scopedClass } from '../../../core/helpers/scope';
import { followMedia, SIZE_QUERIES, windowSize } from '../../../core/helpers/window-size';
import type { WidgetContext } from '../../../core/types';

/** A window taller than the first has `dm-size-1`, and one that is taller than none has `dm-size-6`. */
const HEIGHT_QUERIES = [950, 890, 800, 700, 620].map((pixels) => `(max-height:${pixels}px)`);
const FIRST_CURRENT_THEME = 20;

export function applyLayoutClasses({ $site, signal }: WidgetContext): void {
  if (parseFloat(`${$site.get().parameters.ThemeVersion}`) < FIRST_CURRENT_THEME) {
    scopedClass(document.body, signal, 'dm-legacy-theme');
  }

  let applied: AbortController | undefined;
  function apply() {
    const level = HEIGHT_QUERIES.filter((query) => matchMedia(query).matches).length + 1;
    applied?.abort();
    applied = childController(signal);
    scopedClass(siteContainer(), applied.signal, `dm-size-${level}`, `dm-width-${windowSize()}`);
  }
  followMedia([...HEIGHT_QUERIES, ...SIZE_QUERIES], apply, signal);
}
