import { useCallback, useState, useSyncExternalStore } from 'react';
import { onAbort } from '../../../core/helpers/scope';
import { followMedia } from '../../../core/helpers/window-size';
import { scheduler } from '../../package/window';
import { useScopedEffect } from './behaviour';

/** Whether a media query matches. A server and hydration see `onServer`. */
export function useMediaQuery(query: string, onServer = false): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const following = new AbortController();
      followMedia([query], listener, following.signal);
      return () => following.abort();
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => onServer,
  );
}

export interface InViewOptions {
  /** Stays true from the first time on. */
  once?: boolean;
  /** Grows the window by this much, in the form of a CSS margin. */
  rootMargin?: string;
  /** The share of the element that must show, from 0 (the default) to 1. */
  threshold?: number;
}

/** A ref for an element, and whether that element is in the window. It is false until that is known. */
export function useInView({
  once,
  rootMargin,
  threshold = 0,
}: InViewOptions = {}): [ref: (element: Element | null) => void, isInView: boolean] {
  const [element, setElement] = useState<Element | null>(null);
  const [isInView, setInView] = useState(false);
  const isSettled = !!once && isInView;
  useScopedEffect(
    (signal) => {
      if (isSettled) return;
      if (!element) return setInView(false);
      const isEnough = (entry: IntersectionObserverEntry) =>
        entry.isIntersecting && entry.intersectionRatio >= threshold;
      const observer = new IntersectionObserver(
        (entries) => setInView((once ? entries : entries.slice(-1)).some(isEnough)),
        {
          rootMargin,
          threshold,
        },
      );
      observer.observe(element);
      onAbort(signal, () => observer.disconnect());
    },
    [element, isSettled, once, rootMargin, threshold],
  );
  return [setElement, isInView];
}

/** False until the browser has had time to spare since the component mounted, and for two seconds at most. */
export function useIdle(): boolean {
  const [isIdle, setIdle] = useState(false);
  useScopedEffect((signal) => scheduler.idle(() => setIdle(true), signal), []);
  return isIdle;
}
