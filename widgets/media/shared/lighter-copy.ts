import { ASSETS_URL, fileNameOf, LIGHTER, type LighterFiles } from '../../../adapters/platform/lighter-pictures';

/** On an optimised page, the address of a copy with enough pixels of width. It is AVIF, so keep `url` to fall back on. */
export function lighterCopy(element: Element, url: string | undefined, pixels = 0): string | undefined {
  const folder = (window as { [ASSETS_URL]?: string })[ASSETS_URL];
  const listed = folder && url && element.closest(`[${LIGHTER}]`)?.getAttribute(LIGHTER);
  const copy = listed && (JSON.parse(listed) as LighterFiles)[fileNameOf(url)]?.find(([most]) => most >= pixels);
  return copy ? folder + copy[1] : undefined;
}
