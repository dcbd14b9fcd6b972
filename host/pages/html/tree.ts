// Questions about a parsed page.
import type { DefaultTreeAdapterTypes } from 'parse5';
import { attribute, type Element } from './document';

type Node = DefaultTreeAdapterTypes.Node;

const childrenOf = (node: Node): Node[] => ('childNodes' in node ? node.childNodes : []);

/** In document order. The search does not go on inside a match, nor inside a `<template>`. */
export function findAll(root: Node | undefined, test: (element: Element) => unknown): Element[] {
  const found: Element[] = [];
  const pending = root ? childrenOf(root).toReversed() : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ('tagName' in node && test(node)) found.push(node);
    else for (const child of childrenOf(node).toReversed()) pending.push(child);
  }
  return found;
}

export const withClass = (name: string) => (element: Element) =>
  attribute(element, 'class')?.split(/\s+/).includes(name);

export const withTag = (name: string) => (element: Element) => element.tagName === name;

export const findFirst = (root: Node | undefined, test: (element: Element) => unknown) => findAll(root, test)[0];

const rawTextOf = (node: Node): string => {
  if ('value' in node) return node.value;
  if (['script', 'style'].includes(node.nodeName)) return '';
  return childrenOf(node).map(rawTextOf).join('') + (/^(p|div|li|br|h\d)$/.test(node.nodeName) ? ' ' : '');
};

/** The words that a visitor would read. */
export const textOf = (node: Node | undefined) => (node ? rawTextOf(node).replace(/\s+/g, ' ').trim() : '');
