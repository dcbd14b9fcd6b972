// On a static copy the browser answers for the host, from the files that the build wrote and with the same code.
import { parseSiteMarkup } from '../../../adapters/page/markup';
import type { FeedCommand, ListCommand } from '../../../adapters/platform/blog';
import { answerPosts, type Post } from '../../../adapters/platform/blog-answers';
import { findRows, pageOf } from '../../../adapters/platform/collection-query';
import { boundCollection, type Query, type Row } from '../../../adapters/platform/collections';
import {
  type DataQuery,
  PAGE_SIZE_ATTRIBUTE,
  ROW_TEMPLATE_ATTRIBUTE,
  TOTAL_ATTRIBUTE,
  toQuery,
} from '../../../adapters/platform/refresh';
import { renderRows, shownTextFor } from '../../../adapters/platform/row-template';
import { STATIC_FILES } from '../../../adapters/platform/site-data';
import { toNumber } from '../../../core/helpers/attributes';
import { createCache } from '../../../core/helpers/cache';
import type { Runtime } from '../../../core/types';
import { fromSiteRoot, languageOf, readStaticFile } from '../shared/requests';

const FILES_KEPT = 10;

export function startService(runtime: Runtime) {
  const files = createCache<unknown>(FILES_KEPT);
  const read = <T>(path: string) => files.get(path, () => readStaticFile(runtime, path)) as Promise<T>;
  const rebase = (address: string) => address.replace(/^\/(?!\/)/, () => fromSiteRoot(runtime, ''));

  function rowsOf(name: string): Promise<Row[]> {
    const language = languageOf(runtime);
    const untranslated = () => read<Row[]>(STATIC_FILES.collection(name));
    return language ? read<Row[]>(STATIC_FILES.collection(`${name}.${language}`)).catch(untranslated) : untranslated();
  }

  const runQuery = async (name: string, query: Query) => pageOf(name, findRows(await rowsOf(name), query), query);

  return {
    rowsOf,
    runQuery,

    async answerPosts(command: ListCommand | FeedCommand) {
      const posts = await read<Post[]>(STATIC_FILES.posts);
      return answerPosts(
        posts.map((post) => ({ ...post, url: rebase(post.url), image: rebase(post.image ?? '') })),
        command,
      );
    },

    /** Resolves with the step that redraws a widget's rows, or with nothing for a widget that has no template. */
    async prepareRedraw(widget: HTMLElement, dataQuery: DataQuery = { filters: [] }) {
      const template = widget.querySelector(`template[${ROW_TEMPLATE_ATTRIBUTE}]`);
      const name = boundCollection((attribute) => widget.getAttribute(attribute));
      if (!template || !name) return undefined;
      const pageSize = toNumber(widget.getAttribute(PAGE_SIZE_ATTRIBUTE)) || undefined;
      const query = toQuery(dataQuery, pageSize);
      const found = findRows(await rowsOf(name), query, shownTextFor(template.innerHTML));
      const { values, page } = pageOf(name, found, query);
      const rows = parseSiteMarkup(`<template>${renderRows(template.innerHTML, values)}</template>`);
      const { content } = rows.firstChild as HTMLTemplateElement;
      // A collection's addresses start at the site's root, which need not be the host's.
      for (const attribute of ['href', 'src']) {
        for (const element of content.querySelectorAll(`[${attribute}^="/"]`)) {
          const address = element.getAttribute(attribute) as string;
          if (!template.innerHTML.includes(`"${address}"`)) element.setAttribute(attribute, rebase(address));
        }
      }
      return () => {
        template.parentElement?.replaceChildren(template, content);
        widget.setAttribute(TOTAL_ATTRIBUTE, `${page.totalItems}`);
        return widget;
      };
    },
  };
}
