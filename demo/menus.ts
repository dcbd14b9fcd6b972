// The demo's pages, listed in each of the builder's nav markups.
import type { DemoPage } from './layout';
import { wordsOf } from './words';

const hrefOf = ({ alias }: DemoPage) => (alias === 'home' ? '/' : `/${alias}`);
const childrenOf = (pages: DemoPage[], parent?: string) =>
  pages.filter((page) => page.nav && page.parent === parent).sort((a, b) => (a.nav ?? 0) - (b.nav ?? 0));

function unifiedItems(pages: DemoPage[], current: DemoPage, parent?: string): string {
  return childrenOf(pages, parent)
    .map((page) => {
      const children = unifiedItems(pages, current, page.alias);
      const classes = [
        'unifiednav__item',
        children && 'unifiednav__item_has-sub-nav',
        page === current && 'dmNavItemSelected',
      ];
      return `<li class="unifiednav__item-wrap" data-depth="${parent ? 1 : 0}">
        <a class="${classes.filter(Boolean).join(' ')}" href="${hrefOf(page)}" data-target-page-alias="${page.alias}"${page === current ? ' aria-current="page"' : ''}>
          <span class="nav-item-text" data-link-text="${page.title}">${page.title}<span class="icon icon-angle-down"></span></span></a>
        ${children && `<ul class="unifiednav__container unifiednav__container_sub-nav" data-depth="0">${children}</ul>`}</li>`;
    })
    .join('');
}

const sectionItems = (sections: Record<string, string>) =>
  Object.entries(sections)
    .map(
      ([anchor, title]) =>
        `<li class="unifiednav__item-wrap" data-depth="0"><a class="unifiednav__item" href="#${anchor}">${title}</a></li>`,
    )
    .join('');

export function unifiedNav(pages: DemoPage[], current: DemoPage, structure: 'HORIZONTAL' | 'VERTICAL'): string {
  return `<nav class="main-navigation unifiednav dmLinksMenu" data-element-type="onelinksmenu" aria-label="${wordsOf(current).pages}"
    data-nav-structure="${structure}" data-show-vertical-sub-items="${structure === 'VERTICAL' ? 'HIDE' : 'HOVER'}">
    <ul class="unifiednav__container">${current.sections ? sectionItems(current.sections) : unifiedItems(pages, current)}</ul></nav>`;
}

/** The older navs have one level: here the home page, the page's parent, and the pages beside it. */
export function plainItems(pages: DemoPage[], current: DemoPage, itemClass: string): string {
  const above = pages.filter(({ alias }) => alias === 'home' || alias === current.parent);
  return [...above, ...childrenOf(pages, current.parent)]
    .map(
      (page) => `<li class="${itemClass}${page === current ? ' dmNavItemSelected' : ''}">
        <a href="${hrefOf(page)}"${page === current ? ' aria-current="page"' : ''}><span class="navItemText">${page.title}</span></a></li>`,
    )
    .join('');
}
