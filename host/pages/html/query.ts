// Questions about a parsed page, all asked with CSS selectors.

import { compile, type Options, selectAll } from 'css-select';
import type { Selector } from 'css-what';
import { type DefaultTreeAdapterTypes, parseFragment } from 'parse5';

export type Element = DefaultTreeAdapterTypes.Element;
type Node = DefaultTreeAdapterTypes.Node;
/** What lies below a node, or a list of elements such as a `SourceDocument` has. */
type Scope = Node | { elements: Element[] } | undefined;

export const attribute = (element: Element | undefined, name: string): string | undefined =>
  element?.attrs.find((candidate) => candidate.name === name)?.value;

const childrenOf = (node: Node): Node[] => ('childNodes' in node ? node.childNodes : []);

function rawTextOf(node: Node): string {
  if ('value' in node) return node.value;
  if (['script', 'style'].includes(node.nodeName)) return '';
  return childrenOf(node).map(rawTextOf).join('') + (/^(p|div|li|br|h\d)$/.test(node.nodeName) ? ' ' : '');
}

/** The words that a visitor would read. */
export const textOf = (node: Node | undefined) => (node ? rawTextOf(node).replace(/\s+/g, ' ').trim() : '');
export const textOfMarkup = (markup: string) => textOf(parseFragment(markup));

const adapter: Options<Node, Element>['adapter'] = {
  isTag: (node): node is Element => 'tagName' in node,
  getAttributeValue: attribute,
  hasAttrib: (element, name) => attribute(element, name) !== undefined,
  getName: (element) => element.tagName,
  getChildren: childrenOf,
  getParent: (element) => element.parentNode,
  getSiblings: (node) => ('parentNode' in node && node.parentNode ? node.parentNode.childNodes : [node]),
  getText: rawTextOf,
  removeSubsets: (nodes) => nodes,
};

/** A test of whether an element matches. */
export const matcherFor = (selector: string | Selector[][]): ((element: Element) => boolean) =>
  compile<Node, Element>(selector, { adapter });

/** In document order. Below an element, the whole selector has to match within it. A `<template>` hides its content. */
export function findAll(scope: Scope, selector: string): Element[] {
  if (!scope) return [];
  return 'elements' in scope
    ? scope.elements.filter(matcherFor(selector))
    : selectAll<Node, Element>(selector, scope, { adapter });
}

export const findFirst = (scope: Scope, selector: string): Element | undefined => findAll(scope, selector)[0];

/** Leaves out the matches that lie inside another. */
export function findOutermost(scope: Scope, selector: string): Element[] {
  const found = new Set(findAll(scope, selector));
  for (const element of found) for (const inner of findAll(element, selector)) found.delete(inner);
  return [...found];
}
