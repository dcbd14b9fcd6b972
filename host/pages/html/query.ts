import { compile, type Options } from 'css-select';
import type { DefaultTreeAdapterTypes } from 'parse5';
import { attribute, type Element } from './document';

type Node = DefaultTreeAdapterTypes.Node;

const childrenOf = (node: Node): Node[] => ('childNodes' in node ? node.childNodes : []);
const textOf = (node: Node): string => ('value' in node ? node.value : childrenOf(node).map(textOf).join(''));

const adapter: Options<Node, Element>['adapter'] = {
  isTag: (node): node is Element => 'tagName' in node,
  getAttributeValue: attribute,
  hasAttrib: (element, name) => attribute(element, name) !== undefined,
  getName: (element) => element.tagName,
  getChildren: childrenOf,
  getParent: (element) => element.parentNode,
  getSiblings: (node) => ('parentNode' in node && node.parentNode ? node.parentNode.childNodes : [node]),
  getText: textOf,
  removeSubsets: (nodes) => nodes,
};

/** A test of whether a parsed element matches a CSS selector. */
export function matcherFor(selector: string): (element: Element) => boolean {
  return compile<Node, Element>(selector, { adapter });
}
