import { untracked } from '@preact/signals-core';
import type { Viewport } from '../../../core/types';
import { windowSignals } from '../../package/window';
import { useSource } from './sources';

type Primitive = string | number | boolean | null | undefined;

// Reads are untracked, or an app that uses signals would draw the component at every change, whatever it selects.

/** Pixels from the top of the page; 0 on a server. With `select`, draws again only when its result changes. */
export function useScroll(): number;
export function useScroll<Selected extends Primitive>(select: (pixels: number) => Selected): Selected;
export function useScroll(select = (pixels: number): Primitive => pixels): Primitive {
  return useSource(windowSignals.scroll, (scroll) => select(untracked(() => scroll.value)), select(0));
}

/** One measure of the window, by default its `size`; `undefined` on a server and during hydration. */
export function useViewport<Measure extends keyof Viewport = 'size'>(
  measure: Measure = 'size' as Measure,
): Viewport[Measure]['value'] | undefined {
  const signal: Viewport[keyof Viewport] = windowSignals.viewport[measure];
  return useSource(signal, () => untracked(() => signal.value), undefined);
}
