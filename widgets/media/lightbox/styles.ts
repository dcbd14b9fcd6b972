import photoSwipeCss from 'photoswipe/style.css?text';
import ownCss from './lightbox.css?text';

export const LIGHTBOX_ID = 'porchlight-lightbox';

/**
 * Pages carry the sheet of PhotoSwipe 4, which uses the same class names. Our own rules wipe its
 * effect inside the lightbox, and every rule of version 5 is given the weight to come out on top.
 */
export const LIGHTBOX_CSS = photoSwipeCss.replace(/(^|[{},/]\s*)(?=(div)?\.pswp)/g, `$1#${LIGHTBOX_ID} `) + ownCss;
