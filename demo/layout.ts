// The shell that the builder puts around every page: start-up scripts, drawer, header and footer.

import { SHELLS } from './shells';
import { wordsOf } from './words';

export interface DemoPage {
  alias: string;
  title: string;
  description: string;
  /** Its place in the menu. A page without one is not listed. */
  nav?: number;
  /** The alias of the page whose sub-menu lists this one. */
  parent?: string;
  /** The kind of header and navigation around it. Default: `standard`. */
  shell?: keyof typeof SHELLS;
  language?: string;
  direction?: 'ltr' | 'rtl';
  /** Titles by anchor, for a page whose menu lists its own sections. */
  sections?: Record<string, string>;
  /** Additions to the page's `Parameters`. */
  parameters?: Record<string, unknown>;
  /** A style sheet besides the site's. */
  sheet?: string;
  content: string;
}

export function renderPage(page: DemoPage, pages: DemoPage[]): string {
  const words = wordsOf(page);
  const isHome = page.alias === 'home';
  const parameters = {
    SiteAlias: 'fernhill-demo',
    HomeUrl: '/',
    InitialPageAlias: page.alias,
    IsCurrentHomePage: isHome,
    ThemeVersion: '500000',
    currentLocale: page.language ?? 'en',
    NavigationAreaParams: { NavbarSize: -1 },
    ...page.parameters,
  };
  const shell = SHELLS[page.shell ?? 'standard'];
  if (!shell) throw new Error(`The page ${page.alias} asks for an unknown shell: ${page.shell}`);
  const body = `<main id="dmFirstContainer" class="dmBody"><div id="allWrapper"><div id="dm_content" class="dmContent">
      <div class="dmRespRowsWrapper">${page.content}</div>
    </div></div></main>
    <footer class="dmFooterContainer"><div id="fcontainer" class="dmFooter">
      <p class="logo">${words.name}</p>
      <p>${words.disclaimer}</p>
    </div></footer>`;
  return `<!doctype html>
<html lang="${page.language ?? 'en'}" dir="${page.direction ?? 'ltr'}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title} | ${words.name} (${words.titleSuffix})</title>
<meta name="description" content="${page.description}">
<link rel="icon" href="/pictures/pot-1.svg">
<link rel="stylesheet" href="/site.css">${page.sheet ? `<link rel="stylesheet" href="${page.sheet}">` : ''}
<script>window._currentDevice = 'desktop'; window.Parameters = ${JSON.stringify(parameters)};</script>
</head>
<body id="dmRoot" class="dmRoot dmDesktopBody responsiveTablet" data-page-alias="${page.alias}">
<div id="dm" class="dmwr"><div class="dm_wrapper">
<div id="dm-outer-wrapper" dmtemplateid="Hamburger" class="runtime-module-container hamburger-reverse hasAnimations hasStickyHeader ${shell.classes ?? ''} ${isHome ? 'dm-layout-home' : 'dm-layout-sec'}">
<div id="site_content">
${shell.wrap(body, page, pages)}
<a id="dmBackToTop" class="dmBackToTop" href="#dmContent" aria-label="${words.backToTop}"></a>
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
