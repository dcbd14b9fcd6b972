// The optimiser's step for pictures.
import { html } from 'hono/html';
import { attribute } from '../../html/query';
import type { Draft } from '../draft';
import { canRunSnippet } from '../policy';
import { ASSETS_PATH } from '../result';
import { readSnippet } from '../snippets';
import { lightenBackgrounds } from './backgrounds';
import { openCatalog } from './catalog';
import { lightenFavicon } from './favicon';
import { findImages, lightenImages } from './images';
import { delayPlayers } from './players';
import { NARROW_PIXELS, type Screen, screensFor } from './screens';
import { lightenWidgetPictures } from './widget-pictures';

/** A smaller picture, such as a logo, is seldom the largest paint, and would hold up what is. */
const LEAST_SHARE_OF_WINDOW = 0.05;

/** By the device's width, since the window's is not known until the `viewport` tag, which may come later. */
function mediaOf({ isNarrow }: Screen, { device }: Draft): string | undefined {
  // On a static host every device first gets the phone's page, and leaves it at once.
  if (isNarrow || device === 'mobile') return `(max-device-width:${NARROW_PIXELS}px)`;
  return device === 'desktop' ? `(min-device-width:${NARROW_PIXELS + 1}px)` : undefined;
}

function fetchLargestFirst(screen: Screen, draft: Draft) {
  const { window, contenders } = screen;
  const [largest] = contenders.toSorted((a, b) => b.area - a.area);
  if (!largest || largest.area < window.width * window.height * LEAST_SHARE_OF_WINDOW) return;
  const { image, preload } = largest;
  if (image) {
    draft.setAttribute(image, 'fetchpriority', 'high');
    if (attribute(image, 'loading')) draft.setAttribute(image, 'loading', undefined);
  }
  if (!preload.href && !preload.imagesrcset) return;
  const given = Object.entries({ ...preload, media: mediaOf(screen, draft) }).filter(([, value]) => value);
  const attributes = given.map(([name, value]) => html` ${name}="${value}"`);
  draft.earlyTags.push(`${html`<link rel="preload" as="image" fetchpriority="high"${attributes}>`}`);
}

/** Gives the layouts that it estimated, which depend on the pictures' sizes. */
export async function lightenPictures(draft: Draft): Promise<Screen[]> {
  const catalog = openCatalog(draft);
  const images = await findImages(draft, catalog);
  const screens = screensFor(draft, images);
  await lightenImages(images, screens, catalog, draft);
  await lightenBackgrounds(screens, catalog, draft);
  await lightenFavicon(draft);
  await delayPlayers(screens, catalog, draft);
  if (canRunSnippet(draft)) await lightenWidgetPictures(screens, catalog, draft);
  for (const screen of screens) fetchLargestFirst(screen, draft);

  // Even a page with no picture may be given some, by a popup or a page swap.
  if (canRunSnippet(draft)) {
    const attributes = { id: 'porchlight-pictures', 'data-assets': draft.localUrl(`/${ASSETS_PATH}`) };
    draft.earlyTags.push(draft.inlineTag('script', await readSnippet('pictures'), attributes));
  } else if (images.size) {
    const reason = 'its content security policy forbids inline styles or scripts, so its images keep their files';
    draft.skip({ step: 'pictures', subject: draft.path, reason });
  }
  return screens;
}
