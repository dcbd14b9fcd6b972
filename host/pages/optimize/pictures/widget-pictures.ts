// The pictures that our widgets draw. Each widget is told of lighter copies, and still knows the originals.
import { FAR, fileNameOf, LIGHTER, type LighterFiles } from '../../../../adapters/platform/lighter-pictures';
import { contentOf } from '../../html/document';
import { attribute, type Element, findAll } from '../../html/query';
import type { Draft } from '../draft';
import type { Catalog, Picture } from './catalog';
import { areaInView, type Screen } from './screens';

interface Drawer {
  selector: string;
  urlsOf(root: Element, draft: Draft): unknown[];
  /** The widths to offer, if the widget measures what it needs. Otherwise a copy is as large as its original. */
  widths?: number[];
}

const ANY_WIDTH = 99_999;
/** A copy still looks sharp with this many times its pixels to fill. */
const STRETCH = 1.2;

const sourcesIn = (root: Element) =>
  findAll(root, 'img').map((image) => attribute(image, 'data-src') ?? attribute(image, 'src'));

function readJson(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    // The widget says so, in the visitor's console.
    return {};
  }
}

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
    urlsOf(root) {
      const slides = [
        readJson(Buffer.from(attribute(root, 'data-gallery-bg') ?? '', 'base64').toString()).slides,
      ].flat();
      // A single slide is the row's own background.
      return [attribute(root, 'data-background-image'), ...(slides.length > 1 ? slides : [])];
    },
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

/** A tile that the server has painted is a background like any other. */
const isPainted = (root: Element) => findAll(root, '.image-container>a[style*=background-image]').length > 0;

export async function lightenWidgetPictures(screens: Screen[], catalog: Catalog, draft: Draft): Promise<void> {
  for (const { selector, urlsOf, widths } of DRAWERS) {
    for (const root of findAll(draft.document, selector).filter((each) => !widths || !isPainted(each))) {
      const urls = [...new Set(urlsOf(root, draft))].filter(
        (url) => typeof url === 'string' && URL.canParse(url, 'https://site.invalid'),
      ) as string[];
      const files: LighterFiles = {};
      for (const url of urls.filter(Boolean)) {
        const picture = await catalog(url);
        const isOnlyOfItsName = urls.every((other) => other === url || fileNameOf(other) !== fileNameOf(url));
        const copies = picture && isOnlyOfItsName ? await copiesOf(picture, widths) : [];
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
