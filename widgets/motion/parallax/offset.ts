const CAP = 100;

/**
 * How far to move a picture that is fixed to the window, for a row whose top is `top` pixels down that window.
 * It runs from 100 as the row enters to -100 as it leaves, but never so far that the picture's edge shows.
 */
export function parallaxOffset(top: number, height: number, windowHeight: number, velocity = 1): number {
  const progress = (windowHeight - top) / (windowHeight + height);
  const highest = Math.min(CAP, Math.max(0, top));
  const lowest = Math.max(-CAP, Math.min(0, top + height - windowHeight));
  return Math.max(lowest, Math.min(highest, CAP * velocity * (1 - 2 * progress)));
}
