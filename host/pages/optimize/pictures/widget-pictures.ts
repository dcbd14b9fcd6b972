// The pictures that our widgets draw. Each widget is told of lighter copies, and still knows the originals.
import { FAR, fileNameOf, LIGHTER, type LighterFiles } from '../../../../adapters/platform/lighter-pictures';
import { contentOf } from '../../html/document';
import { attribute, type Element, findAll } from '../../html/query';
import type { Draft } from '../draft';
import type { Catalog, Picture } from './catalog';
import { readJson } from './read-json';
import { areaInView, type Screen, widthToCover } from './screens';
import { slidesOf } from './slideshows';

interface Drawer {
  selector: string;
  urlsOf(root: Element, draft: Draft): unknown[];
  /** The widths to offer, if the widget measures what it needs. Otherwise a copy is as large as its original. */
  widths?: number[];
  /** It draws them as backgrounds of the root, which needs no more pixels than cover it, if its CSS says `cover`. */
  coversRoot?: true;
}

const ANY_WIDTH = 99_999;
/** A copy still looks sharp with this many times its pixels to fill. */
const STRETCH = 1.2;

const sourcesIn = (root: Element) =>
  findAll(root, 'img').map((image) => attribute(image, 'data-src') ?? attribute(image, 'src'));

function slidesOfMediaSlider(root: Element, { document }: Draft) {
  const code = findAll(root, 'script').map((script) => contentOf(document, script));
  return [...code.join().matchAll(/"imgSrc":"(?:[^"\\]|\\.)*"/g)].map(([pair]) => readJson(`{${pair}}`).imgSrc);
}

const DRAWERS: Drawer[] = [
  { selector: '.photoGalleryThumbs', urlsOf: sourcesIn, widths: [360, 640, 1440] },
  { selector: '.dmImageSlider .ed-version li', urlsOf: sourcesIn },
  { selector: '[dmle_extension=ssrimageslider]', urlsOf: slidesOfMediaSlider },
  { selector: 'img.lazy[data-src]:not([data-srcset])', urlsOf: (root) => [attribute(root, 'data-src')] },
  {
    selector: '.lazy[data-background-image],[data-gallery-bg]',
    urlsOf: (root, draft) => [attribute(root, 'data-background-image'), ...slidesOf(root, draft)],
    coversRoot: true,
  },
];

async function copiesOf(picture: Picture, widths = [picture.width]): Promise<LighterFiles[string]> {
  const copies: LighterFiles[string] = [];
  for (const width of widths) {
    const copy = await picture.lighter(width);
    if (!copy) break;
    const isWhole = copy.width === picture.width;
    copies.push([isWhole ? ANY_WIDTH : Math.round(copy.width * STRETCH), fileNameOf(copy.url)]);
    if (isWhole) break;
  }
  return copies;
}

/** The same width as the root's own background gets, so that a first slide which is that picture is fetched once. */
function widthsToCover(root: Element, picture: Picture, screens: Screen[], { cascade }: Draft): number[] {
  const widths = screens.map(({ boxes, window }) => {
    const box = boxes.get(root);
    const fit = cascade.winnerOf(root, ['background', 'background-size'], window.width)?.value ?? '';
    return box && /(^|[\s/])cover\b/.test(fit) ? widthToCover(picture, box, window) : picture.width;
  });
  return [Math.max(...widths)];
}

/** A tile that the server has painted is a background like any other. */
const isPainted = (root: Element) => findAll(root, '.image-container>a[style*=background-image]').length > 0;

export async function lightenWidgetPictures(screens: Screen[], catalog: Catalog, draft: Draft): Promise<void> {
  for (const { selector, urlsOf, widths, coversRoot } of DRAWERS) {
    for (const root of findAll(draft.document, selector).filter((each) => !widths || !isPainted(each))) {
      const urls = [...new Set(urlsOf(root, draft))].filter(
        (url) => typeof url === 'string' && URL.parse(url, 'https://site.invalid'),
      ) as string[];
      const files: LighterFiles = {};
      for (const url of urls.filter(Boolean)) {
        const picture = await catalog(url);
        const isOnlyOfItsName = urls.every((other) => other === url || fileNameOf(other) !== fileNameOf(url));
        if (!picture || !isOnlyOfItsName) continue;
        const copies = await copiesOf(picture, coversRoot ? widthsToCover(root, picture, screens, draft) : widths);
        if (copies.length) files[fileNameOf(url)] = copies;
      }
      if (Object.keys(files).length) draft.setAttribute(root, LIGHTER, JSON.stringify(files));
    }
  }

  // The widget starts with the page, and paints its poster at once.
  for (const host of findAll(draft.document, '[data-video-bg]')) {
    const isSeen = screens.some((screen) => areaInView(screen, host));
    if (!isSeen && !draft.attributes.get(host)?.has(FAR)) draft.setAttribute(host, FAR, 'self');
  }
}
