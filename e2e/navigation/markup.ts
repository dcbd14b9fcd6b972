// Navs and headers of our own in the builder's published shape, with no more CSS than gives them a size.
import { publishedPage } from '../support/pages';

export const item = (title, href, children = '') => `<li class="unifiednav__item-wrap">
  <a class="unifiednav__item ${children && 'unifiednav__item_has-sub-nav'}" href="${href}">${title}<span class="icon"></span></a>
  ${children && `<ul class="unifiednav__container unifiednav__container_sub-nav">${children}</ul>`}</li>`;

export const nav = (items, attributes = 'data-nav-structure="HORIZONTAL"') =>
  `<nav class="unifiednav" ${attributes}><ul class="unifiednav__container">${items}</ul></nav>`;

export const header = (inside = '', attributes = '', style = 'position:fixed;top:0') =>
  `<div class="dmHeaderContainer" style="${style}"><div id="hcontainer" class="dmHeader" ${attributes}>${inside}</div></div>`;

export const section = (id, height = 1200) =>
  `<div id="${id}" style="height:${height}px"><a href="/in">In ${id}</a></div>`;

export const listItems = (count, className = '') =>
  Array.from(
    { length: count },
    (_, index) => `<li class="${className}"><a href="/p${index + 1}">Page ${index + 1}</a></li>`,
  ).join('');

const CSS = `ul{margin:0;padding:0;list-style:none}li>a{display:block;padding:10px}
.icon{display:inline-block;width:24px;height:16px}.unifiednav__item-wrap{position:relative}
[data-nav-structure=HORIZONTAL]>ul{display:flex}[data-sub-menu=floating]{width:200px;background:#fff}
.dmHeaderContainer{left:0;width:100%;z-index:5;background:#fff}.dmHeader{height:100px}.scroll-responder_set{height:60px}`;

export const navPage = ({ css = '', content = section('first', 3000), ...options }) =>
  publishedPage({ head: `<style>${CSS}${css}</style>`, content, ...options });

export const inDirection = (direction) => `lang="en" dir="${direction}"`;
export const topOf = (locator) => locator.evaluate((element) => Math.round(element.getBoundingClientRect().top));
