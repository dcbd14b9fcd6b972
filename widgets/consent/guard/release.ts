// Gives held addresses back, whether the host or the guard held them.
import {
  HELD,
  HELD_LIBRARY,
  HELD_SRC,
  HELD_TYPE,
  type MustWait,
  releaseAddresses,
} from '../../../adapters/platform/held-back';
import { interceptMethod } from './intercept';
import { admitted, isGranted, mustWait } from './policy';

const MARK = '#held:';
/** Keeps the address of a script or a player, under the attribute's own name. */
const ASIDE = 'data-porchlight-aside-';

/** They may be outside the document, as a counter's `new Image()` is, or inside a shadow tree. */
const heldByGuard = new Set<Node>();

const waitsIn = (node: Node): MustWait => (admitted.some((root) => root.contains(node)) ? () => false : mustWait);

export function releaseLater(node: Node, name?: string, address = ''): void {
  heldByGuard.add(node);
  if (name) (node as Element).setAttribute(ASIDE + name, address);
}

function releaseRules(parent: CSSStyleSheet | CSSGroupingRule) {
  for (const [at, rule] of [...parent.cssRules].entries()) {
    const released = releaseAddresses(rule.cssText, mustWait);
    if (released !== rule.cssText) {
      parent.deleteRule(at);
      parent.insertRule(released, at);
    } else if (rule instanceof CSSImportRule) releaseSheet(rule.styleSheet);
  }
}

function releaseSheet(sheet: CSSStyleSheet | null | undefined) {
  try {
    if (sheet) releaseRules(sheet);
  } catch {
    // A sheet from another origin cannot be read, and the host has held nothing in it.
  }
}

/** While the parser is at the tag, so that it runs in its turn as if it had never been held. */
function releaseLibrary(script: Element) {
  for (const name of ['type', HELD, HELD_LIBRARY]) script.removeAttribute(name);
  const type = script.getAttribute(HELD_TYPE);
  if (type) script.setAttribute('type', type);
  script.setAttribute('src', script.getAttribute(HELD_SRC) ?? '');
}

function releaseElement(element: Element) {
  for (const { name, value } of [...element.attributes]) {
    if (name.startsWith(ASIDE) && !waitsIn(element)(value)) {
      element.removeAttribute(name);
      element.setAttribute(name.slice(ASIDE.length), value);
      if (element.matches('source')) element.closest<HTMLMediaElement>('video,audio')?.load();
    } else if (value.includes(MARK)) {
      const released = releaseAddresses(value, waitsIn(element));
      if (released === value) continue;
      // A content security policy may refuse the attribute, and never the property.
      if (name === 'style') (element as HTMLElement).style.cssText = released;
      else element.setAttribute(name, released);
    }
  }
  if (element.localName === 'style' && element.textContent?.includes(MARK))
    releaseSheet((element as HTMLStyleElement).sheet);
  if (isGranted() && element.hasAttribute(HELD_LIBRARY)) releaseLibrary(element);
}

function releaseTree(root: Node) {
  if (root instanceof Element) releaseElement(root);
  (root as ParentNode).querySelectorAll?.('*').forEach(releaseElement);
}

export function releaseAll(): void {
  for (const root of [document, ...heldByGuard]) releaseTree(root);
  for (const sheet of document.styleSheets) releaseSheet(sheet);
  if (isGranted()) heldByGuard.clear();
}

/** Whatever the parser, a popup or a page swap brings is released at once if it need not wait. */
export function releaseArrivals(): void {
  new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      if (target instanceof HTMLStyleElement) releaseElement(target);
      for (const node of addedNodes) {
        if (!(node instanceof Element)) continue;
        // The parser reports each element by itself.
        if (document.readyState === 'loading') releaseElement(node);
        else releaseTree(node);
        const frames = `:is(iframe,embed)[${HELD}]`;
        if (document.readyState === 'loading') continue;
        for (const frame of node.matches(frames) ? [node] : node.querySelectorAll(frames))
          window.porchlight?.mount(frame);
      }
    }
  }).observe(document, { childList: true, subtree: true });
  document.addEventListener('DOMContentLoaded', releaseAll);
  document.addEventListener('load', ({ target }) => releaseSheet((target as HTMLLinkElement).sheet), true);
  // Before a popup's or a swap's scripts are put in order.
  interceptMethod(Range.prototype, 'createContextualFragment', (_, args, proceed) => {
    const fragment = proceed(...args);
    releaseTree(fragment);
    return fragment;
  });
}
