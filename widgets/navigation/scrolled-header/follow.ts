import { childController } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { isPinned } from '../shared/headers';
import { watchScrollLine } from '../shared/scroll-line';
import { whenSettled } from '../shared/settled';
import { watchSizes } from '../shared/sizes';

export const DEFAULT_FACTOR = 0.5;
/** The header changes back this much higher up than it changed, so that a resting finger cannot make it flicker. */
const HYSTERESIS = 16;

/** The frame as it is at the top of the page. */
export interface Resting {
  height: number;
  position: string;
}

interface Header {
  header: HTMLElement;
  /** What is pinned: the header itself, or a box around it. */
  frame: HTMLElement;
  /** The pane that scrolls, if it is not the window. */
  pane?: Element;
  /** The header changes once this share of it has been scrolled past. */
  factor: number;
  /** Gives the header its scrolled look. */
  mark(resting: Resting, until: AbortSignal): void;
  /** Keeps the page from moving as the header shrinks, which would undo the change. */
  keepRoom(frame: HTMLElement, resting: Resting, until: AbortSignal): void;
}

export function followScrolling(
  { header, frame, pane, factor, mark, keepRoom }: Header,
  runtime: Pick<WidgetContext, 'scheduler' | 'signal'>,
): void {
  const { scheduler, signal } = runtime;
  let resting = { height: 0, position: '' };
  let threshold = Infinity;
  let scrolled: AbortController | undefined;
  /** Lasts until the header has grown back. Measured half way, it would get a lower threshold and shrink again. */
  let offRest: AbortController | undefined;

  function comeToRest() {
    if (scrolled) return;
    offRest?.abort();
    offRest = undefined;
    scheduler.frame(measure, signal);
  }

  const drawLine = watchScrollLine(pane, update, signal);
  const moveLine = () => drawLine(scrolled ? Math.max(threshold - HYSTERESIS, threshold / 2) : threshold);

  function update(isPast: boolean) {
    if (isPast === !!scrolled) return;
    if (scrolled) {
      scrolled.abort();
      scrolled = undefined;
      whenSettled(header, () => comeToRest, runtime);
    } else {
      scrolled = childController(signal);
      if (!offRest) keepRoom(frame, resting, (offRest = childController(signal)).signal);
      mark(resting, scrolled.signal);
    }
    moveLine();
  }

  function measure() {
    if (offRest) return;
    const { height } = frame.getBoundingClientRect();
    const bottom = header.getBoundingClientRect().bottom + (isPinned(frame) || pane ? 0 : scrollY);
    // A header at the foot of the window goes by its own height.
    const reach = isPinned(frame) && bottom - height / 2 > innerHeight / 2 ? height : bottom;
    threshold = height ? Math.max(1, reach * factor) : Infinity;
    resting = { height, position: getComputedStyle(frame).position };
    scheduler.frame(() => moveLine, signal);
  }

  watchSizes([frame], measure, signal);
}
