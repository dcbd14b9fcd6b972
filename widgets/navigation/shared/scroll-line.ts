import { create } from '../../../core/helpers/create';
import { onAbort } from '../../../core/helpers/scope';

/**
 * Says whether the window, or a pane, has scrolled as far as a line. Gives the function that draws the line.
 * The window's position is never read, since that forces a layout in each frame of a header's transition.
 */
export function watchScrollLine(
  pane: Element | undefined,
  onChange: (isPast: boolean) => void,
  signal: AbortSignal,
): (pixels: number) => void {
  if (pane) {
    let line = Infinity;
    const report = () => onChange(pane.scrollTop >= line);
    pane.addEventListener('scroll', report, { passive: true, signal });
    return (pixels) => {
      line = pixels;
      report();
    };
  }

  // Beside the body, which a site may move or pin.
  const ruler = document.documentElement.appendChild(create('div'));
  ruler.style.cssText = 'all:initial;position:absolute;top:0;width:1px;height:.5px;visibility:hidden';
  let observer: IntersectionObserver | undefined;
  onAbort(signal, () => {
    observer?.disconnect();
    ruler.remove();
  });
  return (pixels) => {
    observer?.disconnect();
    if (pixels === Infinity) return;
    // An edge that touches counts as intersecting, so the ruler ends just short of the line.
    const rootMargin = `${Math.ceil(pixels) - 1}px 100% 100%`;
    observer = new IntersectionObserver((entries) => onChange(!entries.pop()?.isIntersecting), {
      root: document,
      rootMargin,
    });
    observer.observe(ruler);
  };
}
