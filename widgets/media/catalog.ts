import type { AppEntry, WidgetEntry } from '../../core/types';

// Pages hide a gallery's list and a slider's slides. Without their widget, both become a plain column of pictures.
const SHOW_LIST =
  ':not(#_#_):is([data-porchlight-failed=photo-gallery],[data-porchlight-failed=image-slider]) ' +
  ':is(ul,li,img,.slide-inner){display:block!important;float:none!important;height:auto!important;' +
  'max-width:100%;visibility:visible;opacity:1}[data-porchlight-failed] .flexslider{overflow:auto}';

export const widgets: WidgetEntry[] = [
  {
    name: 'photo-gallery',
    selector: '.dmPhotoGallery:not(.dmFacebookGallery)',
    // A link to one picture must open it, however far down the page its gallery is.
    when: globalThis.location?.hash.includes('pid=') ? 'ready' : 'visible',
    controls: '.photoGalleryThumbs a:not([href]),.photoGalleryViewAll',
    fallbackCss: SHOW_LIST,
  },
  { name: 'image-slider', selector: '.dmImageSlider', when: 'visible', fallbackCss: SHOW_LIST },
  {
    name: 'lazy-image',
    // A gallery's list is only ever seen once the gallery has failed.
    selector: '.lazy[data-background-image],img.lazy[data-src],.newPhotoGallery>ul',
    when: 'visible',
    fallbackCss: 'img.lazy{filter:none!important}',
  },
];

export const occasional: WidgetEntry[] = [
  { name: 'social-albums', selector: '.dmFacebookGallery', when: 'visible', controls: '.dmFacebookGallery a' },
  {
    name: 'media-slider',
    selector: '[dmle_extension=ssrimageslider]',
    when: 'visible',
    controls: '[data-grab^=pagination-button]',
  },
  {
    name: 'accordion',
    selector: '[dmle_extension=ssraccordion]',
    when: 'visible',
    controls: '[data-grab=accordion-item-title-wrapper]',
    fallbackCss: '[data-porchlight-failed=accordion] *{max-height:none!important}',
  },
];

export const apps: AppEntry[] = [];
