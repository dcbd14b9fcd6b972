import { LOAD_JQUERY } from '../platform/late-scripts';

/** The page's jQuery, if it has come. On an optimised page, merely reading `window.jQuery` would fetch it. */
export const loadedJQuery = () => (LOAD_JQUERY in window ? undefined : window.jQuery);

/** Fetches jQuery ahead of code that names it, where the page has left it out. If that fails, the code's own use tries again. */
export function loadJQueryFor(code: string): Promise<void> | undefined {
  return /\$(?!{)|jquery/i.test(code) ? Reflect.get(window, LOAD_JQUERY)?.() : undefined;
}
