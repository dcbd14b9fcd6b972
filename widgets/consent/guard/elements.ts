// Pictures, styles, scripts, frames and players that scripts make. Each is held before the browser sees its address.
import { HELD, HELD_SRC, holdInAttribute, holdInCss, SHOWN_ADDRESSES } from '../../../adapters/platform/held-back';
import { interceptConstructor, interceptMethod, interceptSetter } from './intercept';
import { admitted, isCalledByAdmitted, isGranted, mustHold, mustWait, thirdPartyOf } from './policy';
import { releaseLater } from './release';

/** These run or play what they load. A blank address would use them up, so they go without one. */
const ACTIVE =
  'script,iframe,embed,object,video,audio,:is(video,audio)>source,track,link:not([rel=canonical],[rel=alternate])';
const ADDRESS_NAMES = ['src', 'data', 'href'];
/** jQuery switches a script off like this while it inserts it, and then loads it by another. */
const SWITCHED_OFF = 'script:is([type^="true/"],[type^="false/"],[type="text/plain"])';
const PROPERTIES: [{ prototype: Element }, ...string[]][] = [
  [HTMLImageElement, 'src', 'srcset'],
  [HTMLSourceElement, 'src', 'srcset'],
  [HTMLInputElement, 'src'],
  [HTMLScriptElement, 'src'],
  [HTMLIFrameElement, 'src'],
  [HTMLEmbedElement, 'src'],
  [HTMLTrackElement, 'src'],
  [HTMLMediaElement, 'src'],
  [HTMLVideoElement, 'poster'],
  [HTMLObjectElement, 'data'],
  [HTMLLinkElement, 'href'],
];

const { setAttribute } = Element.prototype;
const isAdmitted = (element: Element) => admitted.some((root) => root.contains(element));
/** Unlike a request, a picture waits even if one of our own widgets shows it. */
const mustWaitIn = (element: Element) => (url: string) =>
  mustWait(url) && !isAdmitted(element) && !isCalledByAdmitted();

function holdCss(element: Element, css: string): string {
  const held = holdInCss(css, mustWaitIn(element));
  if (held !== css) releaseLater(element);
  return held;
}

function holdActive(element: Element, name: string, address: string) {
  element.removeAttribute(name);
  if (!element.matches('iframe,embed')) return releaseLater(element, name, address);
  // As the host marks a frame, so that it gets the same placeholder.
  setAttribute.call(element, HELD, thirdPartyOf(address)?.replace(/^www\./, '') ?? '');
  setAttribute.call(element, HELD_SRC, address);
  if (element.isConnected) window.porchlight?.mount(element);
}

/** What to write to an attribute in place of `value`, or nothing if it has to stay away. */
function vet(element: Element, name: string, value: string): string | undefined {
  if (!value.includes('//')) return value;
  const isShown =
    name === 'style' || SHOWN_ADDRESSES.some(([on, names]) => names.includes(name) && element.matches(on));
  // A blank style sheet would report that it has loaded, and a script may be waiting for the real one.
  if (isShown && !element.matches('link')) {
    const held = holdInAttribute(element.localName, name, value, mustWaitIn(element));
    if (held !== value) releaseLater(element);
    return held;
  }
  if (!ADDRESS_NAMES.includes(name) || !element.matches(ACTIVE) || element.matches(SWITCHED_OFF)) return value;
  if (!mustHold(value) || isAdmitted(element)) return value;
  return void holdActive(element, name, value);
}

function vetTree(root: ParentNode, isSkipped?: string) {
  for (const element of [...(root instanceof Element ? [root] : []), ...root.querySelectorAll('*')]) {
    if (isSkipped && element.matches(isSkipped)) continue;
    for (const { name, value } of [...element.attributes]) {
      const held = vet(element, name, value);
      if (held !== undefined && held !== value) setAttribute.call(element, name, held);
    }
    if (element.localName !== 'style') continue;
    for (const text of element.childNodes) vetNode(text, element);
  }
}

function vetNode<Added>(node: Added, parent: Node): Added | string {
  if (node instanceof Element || node instanceof DocumentFragment) vetTree(node);
  else if (parent instanceof HTMLStyleElement) {
    if (typeof node === 'string') return holdCss(parent, node);
    if (node instanceof Text && node.data.includes('//')) node.data = holdCss(parent, node.data);
  }
  return node;
}

function guardAttributes() {
  const write = (element: Element, name: string, value: unknown, proceed: (value: unknown) => void) => {
    const text = `${value}`;
    const held = isGranted() ? text : vet(element, name, text);
    if (held !== undefined) proceed(held === text ? value : held);
  };
  for (const [{ prototype }, ...names] of PROPERTIES) {
    for (const name of names) interceptSetter(prototype, name, (self, value, set) => write(self, name, value, set));
  }
  interceptMethod(Element.prototype, 'setAttribute', (self, [name, value], proceed) =>
    write(self, `${name}`.toLowerCase(), value, (held) => proceed(name, held)),
  );
  interceptConstructor('Audio', ([src], proceed) => (src ? Object.assign(proceed(), { src }) : proceed()));
}

function guardInsertion() {
  const methods = ['append', 'prepend', 'before', 'after', 'replaceWith', 'replaceChildren', 'insertAdjacentElement'];
  const vetAll = (parent: Node, nodes: unknown[]) => (isGranted() ? nodes : nodes.map((node) => vetNode(node, parent)));
  for (const name of ['appendChild', 'insertBefore', 'replaceChild']) {
    interceptMethod(Node.prototype, name, (self, [node, ...rest], proceed) =>
      proceed(...vetAll(self, [node]), ...rest),
    );
  }
  for (const owner of [Element.prototype, CharacterData.prototype, DocumentFragment.prototype]) {
    for (const name of methods)
      interceptMethod<Node>(owner, name, (self, args, proceed) => proceed(...vetAll(self, args)));
  }
}

function guardMarkup() {
  const parse = Object.getOwnPropertyDescriptor(Element.prototype, 'innerHTML')?.set;

  /** Scripts in markup do not run, unless it is written into the document. */
  function vetMarkup(target: Node, markup: unknown, isSkipped: string | undefined) {
    const text = `${markup}`;
    if (isGranted() || !text.includes('//')) return markup;
    if (target instanceof HTMLStyleElement) return holdCss(target, text);
    if (/^(script|textarea|template)$/i.test(target.nodeName)) return markup;
    if (target instanceof Element && isAdmitted(target)) return markup;
    const inert = document.createElement('template');
    parse?.call(inert, text);
    const before = inert.innerHTML;
    vetTree(inert.content, isSkipped);
    return inert.innerHTML === before ? markup : inert.innerHTML;
  }

  for (const owner of [Element.prototype, ShadowRoot.prototype]) {
    for (const name of ['innerHTML', 'outerHTML'])
      interceptSetter<Node>(owner, name, (self, markup, set) => {
        set(vetMarkup(self, markup, 'script'));
        // The elements that were vetted are copies, and those outside the document would not be found again.
        if (!isGranted() && `${markup}`.includes('//') && !self.isConnected) releaseLater(self);
      });
  }
  interceptMethod(Element.prototype, 'insertAdjacentHTML', (self, [where, markup], proceed) =>
    proceed(where, vetMarkup(self, markup, 'script')),
  );
  interceptMethod(Range.prototype, 'createContextualFragment', (_, [markup], proceed) =>
    proceed(vetMarkup(document, markup, 'script')),
  );
  for (const name of ['write', 'writeln']) {
    interceptMethod(Document.prototype, name, (self, parts, proceed) =>
      proceed(vetMarkup(self, parts.join(''), undefined)),
    );
  }
}

function guardStyles() {
  interceptSetter(Node.prototype, 'textContent', (self, text, set) =>
    set(self instanceof HTMLStyleElement ? vetNode(text, self) : text),
  );
  interceptMethod(CSSStyleSheet.prototype, 'insertRule', (_, [rule, at], proceed) =>
    proceed(holdCss(document.documentElement, `${rule}`), at),
  );
  // Chrome has no setter to intercept for each property, so the whole declaration is stood in for.
  const read = Object.getOwnPropertyDescriptor(HTMLElement.prototype, 'style')?.get;
  Object.defineProperty(HTMLElement.prototype, 'style', {
    get(this: HTMLElement) {
      const style = read?.call(this);
      if (isGranted()) return style;
      const hold = (value: unknown) => (typeof value === 'string' ? holdCss(this, value) : value);
      return new Proxy(style, {
        set: (_, name, value) => Reflect.set(style, name, hold(value)),
        get: (_, name) =>
          typeof style[name] === 'function' ? (...args: unknown[]) => style[name](...args.map(hold)) : style[name],
      });
    },
  });
}

export function guardElements(): void {
  guardAttributes();
  guardInsertion();
  guardMarkup();
  guardStyles();
}
