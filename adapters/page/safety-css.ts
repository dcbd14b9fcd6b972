const ANIMATED = '[data-anim-extended],[data-anim-desktop],[data-anim-tablet],[data-anim-mobile]';

/**
 * Mends three places where pages count on a script to stay usable.
 *
 * They hide every animated block, in `#hideAnimFix` or in a style sheet, so one lost request would
 * blank it for good. Here blocks are visible by default, and an animation hides only what it will
 * show. `:not(#_)` lends the rule the weight of an id.
 *
 * Old style sheets leave the empty popup shell invisible over the page, where it takes every tap.
 *
 * And the back-to-top button has no use before the page has scrolled, which is when its widget loads.
 */
export const SAFETY_CSS = `:not(#_) :is(${ANIMATED}){visibility:inherit!important}#dmPopup:not(.dmPopup--visible){pointer-events:none}#dmBackToTop{visibility:hidden}`;
