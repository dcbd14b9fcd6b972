const ANIMATED = '[data-anim-extended],[data-anim-desktop],[data-anim-tablet],[data-anim-mobile]';

// Pages hide every animated block, in `#hideAnimFix` or in a style sheet, so one lost request would blank it for
// good. Here blocks are visible by default, and an animation hides only what it will show. `:not(#_)` lends the
// rule the weight of an id.
const SHOW_ANIMATED = `:not(#_) :is(${ANIMATED}){visibility:inherit!important}`;

// Old style sheets leave the empty popup shell invisible over the page, where it takes every tap.
const IGNORE_EMPTY_POPUP = '#dmPopup:not(.dmPopup--visible){pointer-events:none}';

// It has no use before the page has scrolled, which is when its widget loads.
const HIDE_BACK_TO_TOP = '#dmBackToTop{visibility:hidden}';

// An older gallery has no height until it is built. On a phone, three pictures take at least this much.
const ROOM_FOR_GALLERY = '.dmMobileBody .newPhotoGallery:not(.photo-gallery-done):has(li+li+li){min-height:90vw}';

/** Mends the places where pages count on a script that may come late or never. */
export const SAFETY_CSS = SHOW_ANIMATED + IGNORE_EMPTY_POPUP + HIDE_BACK_TO_TOP;

/** Room that is made after the first paint would itself shift the page. */
export const FIRST_PAINT_CSS = SAFETY_CSS + ROOM_FOR_GALLERY;
