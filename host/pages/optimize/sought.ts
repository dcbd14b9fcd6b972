// The elements that a page's own scripts look up, and so may fill or change.
import { attribute, type Element } from '../html/query';
import type { PageSource } from './source';

export interface Sought {
  ids: Set<string>;
  hasLink(link: Element): boolean;
}

const BY_ID = /(?:getElementById\(\s*["'`]|["'`](?:[a-z]+)?#)([\w-]+)/g;
const BY_ADDRESS = /link(?:\[[^\]]{1,40}\])?\[href[*^$]?=\\?["']?([\w./-]+)/g;

export function findSought({ document }: PageSource, ownCode: string[]): Sought {
  const handlers = document.elements.flatMap(({ attrs }) => attrs.filter(({ name }) => name.startsWith('on')));
  const codes = [...ownCode, ...handlers.map(({ value }) => value)];
  const find = (pattern: RegExp) => codes.flatMap((code) => [...code.matchAll(pattern)].map(([, name = '']) => name));
  const [ids, addresses] = [new Set(find(BY_ID)), find(BY_ADDRESS)];
  return {
    ids,
    hasLink: (link) =>
      ids.has(attribute(link, 'id') ?? '') || addresses.some((part) => attribute(link, 'href')?.includes(part)),
  };
}
