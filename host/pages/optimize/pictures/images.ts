// A page's `img` elements. Each keeps its `src`, its place in the tree and its natural size, and gains a `srcset`.
import { COPIES_OF, fileNameOf } from '../../../../adapters/platform/lighter-pictures';
import { attribute, type Element, findAll, matcherFor } from '../../html/query';
import { visitSrcset } from '../../references';
import type { Draft } from '../draft';
import { canRunSnippet } from '../policy';
import type { Catalog, Copy, Picture } from './catalog';
import { hasDimensions, reserveRoom } from './reserve-room';
import { areaInView, DENSITY, NARROW_PIXELS, type Screen, startsInView, widthToCover } from './screens';

/** Scripts and lazy loaders give these their address, or they count visits. */
const isLeftAlone = matcherFor('[data-src],[data-srcset],[data-lazy-src],[width="0"],[width="1"],[usemap]');
/** A slider shows the same file as a background, at any size. */
const keepsFullSize = matcherFor('.dmImageSlider img');
const hasOwnChoice = matcherFor('[srcset],picture>img');

export async function findImages(draft: Draft, catalog: Catalog): Promise<Map<Element, Picture | undefined>> {
  const images = new Map<Element, Picture | undefined>();
  for (const image of findAll(draft.document, 'img:is([src],[srcset])')) {
    const url = attribute(image, 'src') ?? '';
    if (!isLeftAlone(image) && !url.startsWith('data:')) images.set(image, await catalog(url));
  }
  return images;
}

function widthNeeded(image: Element, picture: Picture, { boxes, window }: Screen): number {
  const box = boxes.get(image);
  const fit = box?.style.value('object-fit');
  if (!box || keepsFullSize(image) || fit === 'none') return picture.width;
  return fit === 'cover' ? widthToCover(picture, box, window) : box.width * DENSITY;
}

/** Whether it would be laid out the same in a narrow window if it were only as wide as the window. */
function isBoundByWindow(image: Element, picture: Picture, { boxes }: Screen): boolean {
  const style = boxes.get(image)?.style;
  const hasOwnWidth = /^[\d.]+(px|%)$/.test(style?.value('width') ?? '');
  return picture.width > NARROW_PIXELS && (hasOwnWidth || style?.value('max-width') === '100%');
}

/** A browser takes an image's natural width from `sizes`, so that is the original's wherever layout could tell. */
async function choicesFor(image: Element, picture: Picture, screens: Screen[], draft: Draft) {
  const copy = await picture.lighter(Math.max(...screens.map((screen) => widthNeeded(image, picture, screen))));
  if (!copy) return undefined;
  const narrow = screens.find((screen) => screen.isNarrow && isBoundByWindow(image, picture, screen));
  // A phone passes over a copy that has too few pixels for its whole width.
  const wanted = narrow && Math.max(widthNeeded(image, picture, narrow), narrow.window.width * DENSITY);
  const small = wanted && wanted * 1.5 < copy.width ? await picture.lighter(wanted) : undefined;
  const write = ({ url, width }: Copy) => `${draft.localUrl(url)} ${width}w`;
  return small
    ? { srcset: `${write(small)},${write(copy)}`, sizes: `(max-width:${NARROW_PIXELS}px) 100vw,${picture.width}px` }
    : { srcset: write(copy), sizes: `${picture.width}px` };
}

/** The owner has chosen the sizes, so each file only changes its format. */
async function lightenOwnChoices(image: Element, catalog: Catalog, draft: Draft) {
  const parent = image.parentNode as Element;
  const holders = parent.tagName === 'picture' ? findAll(parent, '[srcset]') : [image];
  for (const holder of holders.some((each) => attribute(each, 'type')) ? [] : holders) {
    const srcset = await visitSrcset(attribute(holder, 'srcset') ?? '', async (url) => {
      const copy = await (await catalog(url))?.lighter();
      return copy ? draft.localUrl(copy.url) : url;
    });
    draft.setAttribute(holder, 'srcset', srcset);
  }
}

export async function lightenImages(
  images: Map<Element, Picture | undefined>,
  screens: Screen[],
  catalog: Catalog,
  draft: Draft,
): Promise<void> {
  const sized = new Map<Element, Picture>();
  for (const [image, picture] of images) {
    // Only a script can send a browser without AVIF back to `src`.
    const canFallBack = canRunSnippet(draft) && attribute(image, 'src');
    const isOwn = hasOwnChoice(image);
    const choices = canFallBack && picture && !isOwn ? await choicesFor(image, picture, screens, draft) : undefined;
    for (const [name, value] of Object.entries(choices ?? {})) draft.setAttribute(image, name, value);
    if (choices) draft.setAttribute(image, COPIES_OF, fileNameOf(attribute(image, 'src') ?? ''));
    if (canFallBack && isOwn) await lightenOwnChoices(image, catalog, draft);
    if (picture && !isOwn) sized.set(image, picture);

    const showing = screens.filter((screen) => areaInView(screen, image));
    const canWait = (picture || hasDimensions(image)) && !screens.some((screen) => startsInView(screen, image));
    if (canWait && attribute(image, 'loading') === undefined) draft.setAttribute(image, 'loading', 'lazy');
    const preload = choices
      ? { imagesrcset: choices.srcset, imagesizes: choices.sizes, type: 'image/avif' }
      : { href: isOwn ? undefined : attribute(image, 'src') };
    // Where the site's CSS gives the slide a background, that is what shows.
    const handicap = keepsFullSize(image) ? 1 : 0;
    for (const screen of showing)
      screen.contenders.push({ area: areaInView(screen, image) - handicap, preload, image });
  }
  reserveRoom(sized, draft);
}
