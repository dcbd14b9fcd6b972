import type { WidgetContext } from '../../../core/types';

/** Runs `task` as a frame's task, once the transitions in and around `element` have ended. */
export function whenSettled(
  element: Element,
  task: () => (() => void) | undefined,
  runtime: Pick<WidgetContext, 'scheduler' | 'signal'>,
): void {
  const { scheduler, signal } = runtime;
  const isRelated = ({ target }: KeyframeEffect) => element.contains(target) || target?.contains(element);
  scheduler.frame(() => {
    const ends = document
      .getAnimations()
      .map((move) => move instanceof CSSTransition && isRelated(move.effect as KeyframeEffect) && move.finished);
    Promise.allSettled(ends).then(() => scheduler.frame(task, signal));
  }, signal);
}
