// Inline in an optimised page. It holds far pictures back, and sends a browser without AVIF to the originals.
import { ASSETS_URL, COPIES_OF, FAR, fileNameOf, ROOM, WHEN_NEAR } from '../../adapters/platform/lighter-pictures';

const script = document.currentScript as HTMLScriptElement;
// A page swap changes the address.
const base = document.baseURI;
const assets = new URL(script.dataset.assets as string, base).href;
Object.assign(window, { [ASSETS_URL]: assets });

// Added from here, so that nothing is held back where no script runs to let it go. The ids outweigh a site's rules.
const hold = (part: string, pseudoElement = '') => `[${FAR}~=${part}]:not(#_#_#_#_#_#_)${pseudoElement}`;
const held = [hold('self'), `${hold('self')}>.videobgwrapper`, hold('before', ':before'), hold('after', ':after')];
const textContent = `${held}{background-image:none!important}`;
script.after(Object.assign(document.createElement('style'), { nonce: script.nonce, textContent }));

const waiting = () => document.querySelectorAll(`[${FAR}],[${WHEN_NEAR}]`);

function release(element: Element) {
  nearing.unobserve(element);
  element.removeAttribute(FAR);
  for (const { name, value } of [...element.attributes].filter((each) => each.name.startsWith(WHEN_NEAR))) {
    element.removeAttribute(name);
    if (name !== WHEN_NEAR) element.setAttribute(name.slice(WHEN_NEAR.length + 1), value);
  }
}

// `scrollMargin` reaches the next slide of a carousel, which its frame clips.
const within = (rootMargin: string) =>
  new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, target } of entries) if (isIntersecting) release(target);
    },
    { rootMargin, scrollMargin: '0px 100%' } as IntersectionObserverInit,
  );
const watch = () => {
  for (const element of waiting()) nearing.observe(element);
};

// Until the visitor scrolls, the first screen has the network nearly to itself.
let nearing = within('25%');
function lookFurther() {
  nearing.disconnect();
  nearing = within('150%');
  watch();
}
addEventListener('scroll', lookFurther, { once: true, capture: true });
addEventListener('beforeprint', () => waiting().forEach(release));

/** Gives whether the image had any of our copies. */
function fallBack(image: HTMLImageElement) {
  const holders = [image, ...(image.closest('picture')?.querySelectorAll('source') ?? [])];
  const ours = holders.filter(({ srcset }) => srcset.includes('_porchlight/assets/'));
  for (const holder of ours) holder.removeAttribute('srcset');
  return ours.length;
}

/** A rule or a picture that comes later would be stretched to the dimensions. Those that a script has set stay. */
function freeSize(image: HTMLImageElement) {
  image
    .getAttribute(ROOM)
    ?.split(' ')
    .forEach((value, index) => {
      const name = index ? 'height' : 'width';
      if (image.getAttribute(name) === value) image.removeAttribute(name);
    });
  image.removeAttribute(ROOM);
}

addEventListener(
  'error',
  (event) => {
    if (!(event.target instanceof HTMLImageElement)) return;
    // The page's own handler would hide the image.
    if (fallBack(event.target)) event.stopPropagation();
    else freeSize(event.target);
  },
  true,
);

document.addEventListener(
  'load',
  ({ target }) => {
    if (!(target instanceof HTMLImageElement)) return;
    freeSize(target);
    // A clone got its `src` outside the page, unobserved.
    const original = target.getAttribute(COPIES_OF);
    if (original && original !== fileNameOf(target.src)) fallBack(target);
  },
  true,
);

new MutationObserver((changes) => {
  for (const { target, oldValue } of changes) {
    if (!oldValue || !(target instanceof HTMLImageElement)) continue;
    // A script that gives an image another `src` expects to see it.
    if (![base, document.baseURI].some((from) => new URL(oldValue, from).href === target.src)) fallBack(target);
  }
  if (changes.some(({ addedNodes }) => addedNodes.length)) watch();
}).observe(document, { subtree: true, childList: true, attributeFilter: ['src'], attributeOldValue: true });
