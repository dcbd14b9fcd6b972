// How a server keeps a page's third parties from loading until the runtime lets them through.

/** On a script, frame or picture. Its value is the name for a placeholder, or empty for one that gets none. */
export const HELD = 'data-porchlight-held';
/** In place of `src`. */
export const HELD_SRC = 'data-porchlight-src';
/** A script's own type, while its `type` is `text/plain`. */
export const HELD_TYPE = 'data-porchlight-type';
/** A global array of functions, for code that shares a script with what the page needs at once. */
export const HELD_CODE = 'porchlightHeld';

export function isAmongHosts(hostname: string, hosts: readonly string[] = []): boolean {
  return hosts.some((host) => `.${hostname}`.endsWith(`.${host}`));
}
