// The builder's sized variants of an image. Only its image CDN makes them on demand.

export type ImageSize = 'thumbnail' | 'mobile' | 'tablet' | 'desktop';

/** The older set, behind `String.prototype.getMultisizedPath`. */
const FIXED_WIDTHS: Record<ImageSize, number> = { thumbnail: 160, mobile: 320, tablet: 780, desktop: 1200 };

/** The set behind `dmAPI.getOptimizedImageURL`. A site changes it through `images.sizes.*` in `rtCommonProps`. */
const DEFAULT_WIDTHS: Record<ImageSize, number> = { thumbnail: 160, mobile: 640, tablet: 1280, desktop: 1920 };

/** The set among which a gallery picks. */
export const FITTING_WIDTHS = [160, 320, 640, 1280, 1920];

const DEFAULT_IMAGE_CDN = 'https://lirp.cdn-website.com/';
const WIDTH_SUFFIX = /-(\d+)w(?=\.\w+([?#]|$))/;
const SIZED_FOLDER = /\/multi\/(thumbnail|mobile|tablet|desktop)\//;
// The host is part of the pattern: a saved copy keeps these paths on a server that holds only the files it saved.
const ORIGINAL_ON_CDN =
  /^(?:https?:)?\/\/[\w.-]+\.(?:cdn-website|multiscreensite)\.com\/([^?#]+\/dms3rep\/multi\/)([^/?#]+)(\.(?:jpe?g|png|webp)(?:[?#].*)?)$/i;

/** The width that a site uses for a size. */
export function configuredWidth(size: ImageSize, commonProps: Record<string, unknown> = {}): number {
  return Number(commonProps[`images.sizes.${size}`]) || DEFAULT_WIDTHS[size];
}

/** The CDN's variant of an original that is itself on the CDN. Any other address comes back unchanged. */
export function optimizedImageUrl(url: string, width: number, commonProps: Record<string, unknown> = {}): string {
  const [, folder, name, ending] = ORIGINAL_ON_CDN.exec(url) ?? [];
  if (!folder || !(width >= 1)) return url;
  const cdn = `${commonProps['import.images.storage.imageCDN'] || DEFAULT_IMAGE_CDN}`.replace(/\/?$/, '/');
  return `${cdn}${folder}opt/${name}-${Math.round(width)}w${ending}`;
}

/** Swaps the size folder or the width suffix of a path on the builder's storage. An export's files stay as they are. */
export function multisizedPath(url: string, size: ImageSize): string {
  const width = FIXED_WIDTHS[size];
  if (typeof width !== 'number' || !url.includes('/multi/')) return url;
  return SIZED_FOLDER.test(url)
    ? url.replace(SIZED_FOLDER, `/multi/${size}/`)
    : url.replace(WIDTH_SUFFIX, `-${width}w`);
}

/** The narrowest usual variant that covers `pixels`, on the same server and never wider than `url` itself. */
export function fittingVariant(url: string, pixels: number): string {
  const width = FITTING_WIDTHS.find((step) => step >= pixels) ?? Infinity;
  if (!url.includes('/multi/opt/')) return url;
  return url.replace(WIDTH_SUFFIX, (_, given) => `-${Math.min(width, given)}w`);
}
