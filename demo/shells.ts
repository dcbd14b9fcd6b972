// One shell for each kind of header and navigation that the builder has published.
import type { DemoPage } from './layout';
import { plainItems, unifiedNav } from './menus';
import { wordsOf } from './words';

interface Shell {
  /** For the page's container. */
  classes?: string;
  wrap(body: string, page: DemoPage, pages: DemoPage[]): string;
}

const logo = (name: string) => `<a class="logo" href="/">${name}</a>`;
/** Only the standard shell comes in other languages. */
const NAME = wordsOf({}).name;
const LOGO = logo(NAME);
const SLICES = '<span class="hamburger__slice"></span>'.repeat(3);
const trigger = (id: string) => `<button id="${id}" class="menu-trigger" aria-label="Menu">${SLICES}</button>`;

const header = (inside: string, attributes = '') =>
  `<header class="dmHeaderContainer"><div id="hcontainer" class="dmHeader" ${attributes}>${inside}</div></header>
  <div id="stickyHeaderSpacer"></div>`;

function withDrawer(renderHeader: (nav: string, page: DemoPage) => string, classes?: string): Shell {
  return {
    classes,
    wrap: (
      body,
      page,
      pages,
    ) => `<div id="hamburger-drawer" class="hamburger-drawer layout-drawer" data-origin="side-reverse">
      <p class="eyebrow">${wordsOf(page).name}</p>
      ${unifiedNav(pages, page, 'VERTICAL')}
      <a class="dmWidget button" href="tel:+15555550142">${wordsOf(page).call}</a>
    </div>
    <div id="layout-drawer-overlay" class="layout-drawer-overlay"></div>
    <div class="site_content">
      ${renderHeader(unifiedNav(pages, page, 'HORIZONTAL'), page)}
      <button id="layout-drawer-hamburger" class="layout-drawer-hamburger hamburger-on-header" aria-label="${wordsOf(page).menu}">${SLICES}</button>
      ${body}
    </div>`,
  };
}

function withPanel(attributes: string, classes?: string): Shell {
  return {
    classes,
    wrap: (body, page, pages) => `${header(LOGO + trigger('slideDownTrigger'))}
      <nav ${attributes} aria-label="Pages"><ul class="dmNavigation">${plainItems(pages, page, 'p_list_item')}</ul></nav>${body}`,
  };
}

const miniHeader = (nav: string) =>
  header(
    `<div class="dmRespRow notice">Open Tuesday to Saturday</div>
    <div class="dmRespRow"><a class="logo imageWidget" href="/"><img src="/pictures/pot-2.svg" width="48" height="48" alt="">${NAME}</a>${nav}</div>`,
    `data-scrollable-target="body" data-scrollable-target-threshold="1" mini-header-show-only-navigation-row="true"
    has-secondary-image="true" secondary-image="/pictures/pot-4.svg"`,
  );

const card = (href: string, picture: number, title: string) =>
  `<a class="card" href="${href}"><img src="/pictures/shelf-${picture}.svg" width="1600" height="1000" alt="" loading="lazy">${title}</a>`;

const flexHeader = (nav: string) => `<div id="dmFlexHeaderContainer">
  <header id="flex-header" data-sticky="true" data-changeable-on-scroll="true">
    <div class="dmHeader">${LOGO}${nav.replace('data-target-page-alias="studio"', 'data-target-page-alias="mega-menu-c1a5"')}</div>
    <div id="multi-mega-menu"><div id="mega-menu-c1a5">
      ${card('/classes', 2, 'Evening classes')}${card('/studio-tour#kiln', 5, 'See a firing')}${card('/visit', 4, 'Plan a visit')}
    </div></div>
  </header></div>`;

const shells = {
  standard: withDrawer((nav, page) => header(logo(wordsOf(page).name) + nav)),
  mini: withDrawer(miniHeader, 'header-over-content'),
  flex: withDrawer(flexHeader),
  'slide-down': withPanel('id="slideDownNav"'),
  'slide-up': withPanel('id="slideUpNav"', 'header-at-bottom'),
  popup: withPanel('class="popupNavMain"'),
  'slide-right': {
    wrap: (
      body,
      page,
      pages,
    ) => `<nav id="dmSlideRightNavLeft" class="menuClosed" aria-label="Pages"><div class="fixedPart">
      <ul id="leftSidebar" class="dmNavigation">${plainItems(pages, page, 'navListLi')}</ul></div></nav>
      <div id="dmSlideRightNavRight"><header id="slideRightNav" class="dmHeader">${trigger('toggleMenuTrigger')}${LOGO}</header>
      <div id="iscrollBody">${body}</div></div>`,
  },
  sidebar: {
    classes: 'hasGenericSidebar sidebarLeft',
    wrap: (body, page, pages) => `<div id="siteSidebar" class="genericSidebar">
      <div id="sbcontainer">${LOGO}${unifiedNav(pages, page, 'VERTICAL')}</div>${trigger('sidebarHamburger')}</div>${body}`,
  },
  links: {
    wrap: (body, page, pages) =>
      `${header(`${LOGO}<nav class="dmLinksMenu desktopNavWrapper" data-items="-1" aria-label="Pages">
      <ul class="dmNavWrapper">${plainItems(pages, page, 'desktopTopNav')}</ul></nav>`)}${body}`,
  },
  floating: {
    wrap: (body, page, pages) => `<header class="dmHeader"><a class="dmHome" href="#">Home</a>
      <div id="innerBar"><div id="pageTitleText"><span class="innerPageTitle logo">${page.title}</span></div></div></header>
      <nav id="upperFloatingNav" aria-label="Pages"><ul id="upperFloatingNavigation">${plainItems(pages, page, 'p_list_item')}</ul></nav>${body}`,
  },
} satisfies Record<string, Shell>;

export const SHELLS: Record<keyof typeof shells, Shell> = shells;
