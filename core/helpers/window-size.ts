import type { Device } from '../types/parameters';

// Media queries agree with the page's CSS even when wide content makes a phone zoom out, and force no layout.
const PHONE = '(max-width:767px)';
const TABLET = '(max-width:1024px)';

export const SIZE_QUERIES = [PHONE, TABLET];

export function windowSize(): Device {
  return matchMedia(PHONE).matches ? 'mobile' : matchMedia(TABLET).matches ? 'tablet' : 'desktop';
}

/** Calls `listener` now, and whenever one of the queries changes its answer. */
export function followMedia(queries: string[], listener: () => void, signal: AbortSignal): void {
  for (const query of queries) matchMedia(query).addEventListener('change', listener, { signal });
  listener();
}
