// Galleries and sliders of our own, in the builder's published shape.
import { publishedPage } from '../support/pages';

export const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const picture = (width = 600, height = 400) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="teal"/></svg>`;

// The rules by which published pages hide these widgets, and what their PhotoSwipe 4 sheet does to version 5.
const PAGE_CSS = `<style>#dm .newPhotoGallery .dmPhotoGalleryHolder{display:none}
#dm .dmPhotoGallery .dmPhotoGalleryHolder .photoGalleryThumbs img{display:none!important}
.flexslider{direction:ltr;overflow:hidden}.flexslider .slides>li,.flexslider.ed-version .slides img{display:none}
.slide-inner{visibility:hidden;background:#fff}.slide-inner.animated{visibility:visible}img.lazy{filter:blur(30px)}
.pswp{position:absolute}.pswp__button{background:red}</style>`;

/** A site of one page, with `/small/N.svg` and `/full/N.svg` for N up to `pictures`. */
export function siteWith(content, { pictures = 12, files = {}, ...page } = {}) {
  const images = range(pictures).flatMap((n) => [
    [`small/${n}.svg`, picture(60, 40)],
    [`full/${n}.svg`, n % 2 ? picture(600, 400) : picture(200, 500)],
  ]);
  return { 'index.html': publishedPage({ content, head: PAGE_CSS, ...page }), ...Object.fromEntries(images), ...files };
}

export const item = (n, { link = '', small = `/small/${n}.svg` } = {}) => `<li class="photoGalleryThumbs">
<div class="image-container"><a data-image-url="/full/${n}.svg" ${link}><img data-src="${small}" alt="Pot ${n}"></a></div>
<div class="caption-container"><span class="caption-inner"><h3 class="caption-title">Title ${n}</h3>
<div class="caption-text">&lt;b&gt;Text ${n}</div></span></div></li>`;

export const gallery = (attributes = '', items = range(6).map((n) => item(n))) =>
  `<div class="dmPhotoGallery newPhotoGallery" ${attributes}><ul class="dmPhotoGalleryHolder gallery">${items.join('')}</ul>
<div class="photoGalleryViewAll link" data-viewall="More" data-viewless="Less" style="display:none"></div></div>`;

export const slider = (options, count = 3) => `<div class="dmImageSlider">
<div class="flexslider ed-version" sliderscriptparams="${options}"><ul class="slides">${range(count)
  .map(
    (n) => `<li animation="fadeInUp"><a href="#slide-${n}"><img src="/full/${n}.svg" alt="Pot ${n}"></a>
<div class="slide-inner"><h3 class="slide-title">Title ${n}</h3></div></li>`,
  )
  .join('')}</ul></div></div>`;

// With no start-up script in the head, this call is never made.
const handOver = (id, props) =>
  props
    ? `<script data-role="hydration">window.waitForDeferred?.('ssrLibrariesLoaded', () => {
SSRRuntime.RuntimeReactHelpers.initiateWidget(${JSON.stringify({ id, props })}, false)});</script>`
    : '';

export function reactSlider(props, { wrapper = 'slider-filmRole', inView = 1 } = {}) {
  const slots = range(4).map(
    (n) => `<div data-auto="slideSlot ${n - 1}" style="flex:1">
${n === 1 ? '<img data-grab="slide-media" src="/full/1.svg" height="99">' : '<div data-grab="slide-media" class="m"></div>'}
<div data-grab="slideContentContainer" class="${n > 1 ? 'off' : ''}"><h3>Title ${n}</h3></div></div>`,
  );
  const dots = range(4).map(
    (n) => `<button class="${n === 1 ? 'on' : 'plain'}" data-grab="pagination-button-bullet"
data-auto="pagination-button-bullet ${n - 1}">${n}</button>`,
  );
  const track = `display:flex;position:absolute;inset:0 ${100 - 400 / inView}% 0 0`;
  return `<div dmle_extension="ssrimageslider"><span id="ssrWrap-7"><style>.off{visibility:hidden}.m{height:99px}</style>
<div data-auto="actual-slider"><div style="position:relative;height:200px;overflow:hidden">
<div data-auto="${wrapper}" style="${wrapper === 'slider-filmRole' ? track : ''}">${slots.join('')}</div></div>
<div data-auto="pagination-arrows"><button data-grab="pagination-button-arrow" data-auto="RuntimeSlider-navigation-back">-</button>
<button data-grab="pagination-button-arrow" data-auto="RuntimeSlider-navigation-next">+</button></div>${dots.join('')}</div>
${handOver('7', props)}</span></div>`;
}

export const accordion = (props) => `<div dmle_extension="ssraccordion"><span id="ssrWrap-8">
<style>.shut{max-height:0;overflow:hidden}</style><ul data-grab="accordion-container">${range(3)
  .map(
    (n) => `<li data-grab="accordion-item-container"><div tabindex="0" data-grab="accordion-item-title-wrapper">
<h3>Question ${n}</h3><div data-grab="accordion-item-arrow"><div class="${n === 1 ? 'minus' : 'plus'}"></div></div></div>
<div class="shut"><div data-grab="accordion-item-desc"><a href="/">Answer ${n}</a></div></div></li>`,
  )
  .join('')}</ul>${handOver('8', props)}</span></div>`;

export const remount = (page) =>
  page.evaluate(async () => {
    porchlight.unmount(document.body);
    await porchlight.mount();
    await Promise.all(porchlight.widgets().map((widget) => widget.start()));
  });
