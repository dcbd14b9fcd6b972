import { drawerMarkup, publishedPage } from '../support/pages';

export const NAV = `<nav class="unifiednav" style="position:fixed;top:0;right:0;background:#fff"><ul>
<li><a class="unifiednav__item dmNavItemSelected" href="/">Home</a></li>
<li><a class="unifiednav__item" href="/about/">About</a></li></ul></nav>
<div id="innerBar" class="dmDisplay_None"><span class="innerPageTitle"></span></div>`;

export const TALL = '<div style="height:3000px"></div>';

export const swappable = (alias, content = '', { parameters, ...rest } = {}) =>
  publishedPage({
    alias,
    shell: NAV + drawerMarkup(),
    content: `<h1 style="margin-top:90px">Page ${alias}</h1>${content}`,
    parameters: { AllowAjax: true, ...parameters },
    ...rest,
  });

export const heading = (page) => page.locator('h1');

/** Marks the document, so that `wasReloaded` can tell a swap from a full load. */
export const markDocument = (page) => page.evaluate(() => (window.isMarked = true));
export const wasReloaded = (page) => page.evaluate(() => !window.isMarked);

/** Resolves when the page is in and its widgets have started. */
export const swapTo = (page, url) => page.evaluate((to) => porchlight.navigate(to), url);
