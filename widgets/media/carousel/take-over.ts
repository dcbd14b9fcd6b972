import { childController, onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';

// The ways in which scripts change slides. The carousel itself uses none of them.
const MOVING_STYLES = ['transform', 'translate', 'left', 'margin-left', 'display', 'opacity', 'visibility'];
const STATE_CLASS = /active|current|show/i;
const OUR_CLASSES = /^(flex-active-slide|d-ext-)/;

const stateOf = ({ style, classList, hidden }: HTMLElement) => [
  hidden,
  MOVING_STYLES.map((name) => style.getPropertyValue(name)),
  [...classList].filter((name) => STATE_CLASS.test(name) && !OUR_CLASSES.test(name)),
];

/**
 * Runs `start` until a script of the page's own moves or replaces the slides in `list`. Two scripts would show two
 * different slides, or none, so ours then undoes its work.
 */
export function untilTakenOver(list: HTMLElement, runtime: WidgetContext, start: (run: WidgetContext) => void): void {
  const run = childController(runtime.signal);
  start({ ...runtime, signal: run.signal });

  const parts = [list, ...list.children] as HTMLElement[];
  const state = () => JSON.stringify(parts.map(stateOf));
  const ours = state();
  const changes = new MutationObserver((records) => {
    if (state() === ours && !records.some(({ type }) => type === 'childList')) return;
    runtime.log.info("left a slider to the page's own script");
    run.abort();
  });
  for (const part of parts)
    changes.observe(part, { attributeFilter: ['style', 'class', 'hidden'], childList: part === list });
  onAbort(run.signal, () => changes.disconnect());
}
