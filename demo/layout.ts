// The shell that the builder puts around every page: start-up scripts, drawer, header and footer.

export interface DemoPage {
  alias: string;
  title: string;
  description: string;
  /** Its place in the menu. A page without one is not listed. */
  nav?: number;
  /** The alias of the page whose sub-menu lists this one. */
  parent?: string;
  /** Additions to the page's `Parameters`. */
  parameters?: Record<string, unknown>;
  content: string;
}

const NAME = 'Fernhill Pottery';
const hrefOf = ({ alias }: DemoPage) => (alias === 'home' ? '/' : `/${alias}`);

function navItems(pages: DemoPage[], current: DemoPage, parent?: string): string {
  return pages
    .filter((page) => page.nav && page.parent === parent)
    .sort((a, b) => (a.nav ?? 0) - (b.nav ?? 0))
    .map((page) => {
      const children = navItems(pages, current, page.alias);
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

function nav(pages: DemoPage[], current: DemoPage, structure: 'HORIZONTAL' | 'VERTICAL'): string {
  return `<nav class="main-navigation unifiednav dmLinksMenu" data-element-type="onelinksmenu" aria-label="Pages"
    data-nav-structure="${structure}" data-show-vertical-sub-items="${structure === 'VERTICAL' ? 'HIDE' : 'HOVER'}">
    <ul class="unifiednav__container">${navItems(pages, current)}</ul></nav>`;
}

export function renderPage(page: DemoPage, pages: DemoPage[]): string {
  const isHome = page.alias === 'home';
  const parameters = {
    SiteAlias: 'fernhill-demo',
    HomeUrl: '/',
    InitialPageAlias: page.alias,
    IsCurrentHomePage: isHome,
    ThemeVersion: '500000',
    currentLocale: 'en',
    NavigationAreaParams: { NavbarSize: -1 },
    ...page.parameters,
  };
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title} | ${NAME} (a Porchlight demo)</title>
<meta name="description" content="${page.description}">
<link rel="icon" href="/pictures/pot-1.svg">
<link rel="stylesheet" href="/site.css">
<script>window._currentDevice = 'desktop'; window.Parameters = ${JSON.stringify(parameters)};</script>
</head>
<body id="dmRoot" class="dmRoot dmDesktopBody responsiveTablet" data-page-alias="${page.alias}">
<div id="dm" class="dmwr"><div class="dm_wrapper">
<div id="dm-outer-wrapper" dmtemplateid="Hamburger" class="runtime-module-container hamburger-reverse hasAnimations hasStickyHeader ${isHome ? 'dm-layout-home' : 'dm-layout-sec'}">
<div id="site_content">
  <div id="hamburger-drawer" class="hamburger-drawer layout-drawer" data-origin="side-reverse">
    <p class="eyebrow">${NAME}</p>
    ${nav(pages, page, 'VERTICAL')}
    <a class="dmWidget button" href="tel:+15555550142">Call the studio</a>
  </div>
  <div id="layout-drawer-overlay" class="layout-drawer-overlay"></div>
  <div class="site_content">
    <header class="dmHeaderContainer"><div id="hcontainer" class="dmHeader">
      <a class="logo" href="/">${NAME}</a>
      ${nav(pages, page, 'HORIZONTAL')}
    </div></header>
    <div id="stickyHeaderSpacer"></div>
    <button id="layout-drawer-hamburger" class="layout-drawer-hamburger hamburger-on-header" aria-label="Menu">
      <span class="hamburger__slice"></span><span class="hamburger__slice"></span><span class="hamburger__slice"></span>
    </button>
    <main id="dmFirstContainer" class="dmBody"><div id="allWrapper"><div id="dm_content" class="dmContent">
      <div class="dmRespRowsWrapper">${page.content}</div>
    </div></div></main>
    <footer class="dmFooterContainer"><div id="fcontainer" class="dmFooter">
      <p class="logo">${NAME}</p>
      <p>A made-up studio that shows Porchlight at work. Nothing here is for sale.</p>
    </div></footer>
  </div>
</div></div></div></div>
<script id="d-js-params">window.rtCommonProps = {};</script>
<div id="dmPopupMask" class="dmPopupMask"></div>
<div id="dmPopup" class="dmPopup">
  <div class="dmPopupCloseWrapper"><div class="dmPopupClose" onclick="dmHidePopup(event);"></div></div>
  <div class="dmPopupTitle"><span></span></div><div class="data"></div>
</div>
</body>
</html>
`;
}
