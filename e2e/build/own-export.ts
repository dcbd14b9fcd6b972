// An export of our own, in two languages and for two devices, with URLs written as the exporter writes them.
import { drawerMarkup, publishedPage, toBase64Json } from '../support/pages';

const picture = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"><rect width="400" height="300" fill="${colour}"/></svg>`;

const LINKS = `<a href="../about/">About us</a> <a href="../../../en/desktop/fr/thé glacé/">Thé</a> <a href="/Resources/files/price list">Prices</a>`;

const GALLERY = `<div class="dmPhotoGallery newPhotoGallery" data-element-type="dPhotoGalleryId" data-desktop-layout="square" data-desktop-columns="2">
  <ul class="dmPhotoGalleryHolder gallery" style="display:none"><li class="photoGalleryThumbs"><div class="image-container">
    <a data-image-url="/Resources/images/café (1).svg"><img data-src="/Resources/images/café (1).svg" alt="A loaf"></a>
  </div></li></ul></div>`;

const slide = (name) =>
  `<li><img dm="true" src="/Resources/images/${name}.svg"><div class="slide-inner"><h3 class="slide-title">Slide ${name}</h3></div></li>`;
const SLIDER = `<div class="dmImageSlider" data-element-type="dSliderId" style="height:200px">
  <div class="flexslider ed-version" style="height:200px" sliderscriptparams="{'isFade':true,'directionNav':true,'isAutoPlay':false}">
  <ul class="slides">${slide('red')}${slide('blue')}</ul></div></div>`;

const SLIDESHOW = `<div class="dmRespRow" style="height:80px"
  data-gallery-bg="${toBase64Json({ slides: ['/Resources/images/red.svg', '/Resources/images/blue.svg'], speed: '3' })}"></div>`;

const FORM = `<div class="dmform" id="1000000001" data-element-type="dContactUsRespId"><h3 class="dmform-title">Order</h3>
  <div class="dmform-wrapper"><form method="post"><div class="dmforminput required"><label for="dmform-0">Name</label>
    <input type="text" name="dmform-0"><input type="hidden" name="label-dmform-0" value="Name"></div>
    <div class="dmformsubmit"><input type="submit" name="submit" value="Send"></div></form></div>
  <div class="dmform-success" style="display:none">Thank you</div><div class="dmform-error" style="display:none">Failed</div></div>`;

const POPUPS = `<script>window.popups = [{ name: 'offer', title: 'Offer', url: '/site/abc/offer?preview=true', options: { width: '300', height: '400' } }]</script>`;

function page(language, device, alias, content) {
  return publishedPage({
    device,
    alias,
    html: `lang="${language}"`,
    head: `<script>window.exportsite=true</script><link rel="stylesheet" href="/Style/${device}.css">`,
    shell: drawerMarkup().replaceAll('/other.html', language === 'en' ? '../about/' : './'),
    content: `<h1 style="margin-top:70px">${language} ${device} ${alias}</h1>${content}`,
    bodyEnd: `${POPUPS}<script>$.setCookie('seen', 1)</script>`,
  });
}

const HOME = `${LINKS} <a href="" link_type="popup" popup_target="offer">See the offer</a>${SLIDESHOW}${SLIDER}${GALLERY}`;

export const OWN_EXPORT = {
  'index.html': '<script>location = "/Pages/en/desktop/home/"</script>',
  'Scripts/desktop.js': "window.Parameters = { currentLanguage: 'en' };",
  'Resources/files/price list': 'Bread: 3',
  'Resources/images/café (1).svg': picture('tan'),
  'Resources/images/red.svg': picture('red'),
  'Resources/images/blue.svg': picture('blue'),
  'Pages/en/desktop/about/index.html': page('en', 'desktop', 'about', `<a href="../home/">Back</a>${FORM}`),
};

for (const device of ['desktop', 'mobile']) {
  Object.assign(OWN_EXPORT, {
    [`Style/${device}.css`]: 'h1{background:url(/Resources/images/red.svg) no-repeat right/20px}',
    [`Pages/en/${device}/home/index.html`]: page('en', device, 'home', HOME),
    [`Pages/en/${device}/offer/index.html`]: page(
      'en',
      device,
      'offer',
      '<img src="/Resources/images/blue.svg" alt="Buns" width="100">',
    ),
    [`Pages/fr/${device}/thé glacé/index.html`]: page(
      'fr',
      device,
      'thé glacé',
      '<a href="../../../en/desktop/home/">Back</a>',
    ),
  });
}

const redirecting = (device, alias, condition, to) =>
  page('en', device, alias, `<script>var other = '${to}'; if (${condition}) location.replace(other)</script>`);

/** An export whose owner chooses the copy by the window's width, and has put a desktop page at the root. */
export const EXPORT_THAT_REDIRECTS = {
  'index.html': page('en', 'desktop', 'home', ''),
  'Style/desktop.css': '',
  'Style/mobile.css': '',
  'Pages/desktop/home/index.html': page('en', 'desktop', 'home', ''),
  'Pages/mobile/home/index.html': redirecting('mobile', 'home', 'innerWidth > 800', '../../../index.html'),
  'Pages/desktop/about/index.html': redirecting('desktop', 'about', 'innerWidth < 800', '../../mobile/about/'),
  'Pages/mobile/about/index.html': redirecting('mobile', 'about', 'innerWidth > 800', '../../desktop/about/index.html'),
};
