// Pages of our own in the builder's published shape.

export const toBase64Json = (value) => Buffer.from(JSON.stringify(value)).toString('base64');

/** A page's shell around `content`. `shell` goes before the content, as headers and drawers do. */
export function publishedPage({
  content = '',
  shell = '',
  head = '',
  bodyEnd = '',
  device = 'desktop',
  alias = 'home',
  parameters = {},
  commonProps = {},
  wrapperClass = '',
  html = 'lang="en"',
} = {}) {
  const bodyClass = `dm${device[0].toUpperCase()}${device.slice(1)}Body`;
  const allParameters = { SiteAlias: 'test-site', InitialPageAlias: alias, NavigationAreaParams: {}, ...parameters };
  return `<!doctype html><html ${html}><head><meta charset="utf-8"><title>Test: ${alias}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<script>window._currentDevice = '${device}'; window.Parameters = ${JSON.stringify(allParameters).replaceAll('</', '<\\/')};</script>
${head}</head>
<body id="dmRoot" class="dmRoot ${bodyClass}" data-page-alias="${alias}" style="margin:0">
<div id="dm"><div id="dm-outer-wrapper" dmtemplateid="Hamburger"
  class="runtime-module-container dm-layout-${alias === 'home' ? 'home' : 'sec'} ${wrapperClass}">
<div id="site_content">${shell}
<div id="dmFirstContainer" class="dmBody"><div id="dm_content" class="dmContent">
<div class="dmRespRowsWrapper">${content}</div></div></div>
</div></div></div>
<script id="d-js-params">window.rtCommonProps = {}; Object.assign(rtCommonProps, ${JSON.stringify(commonProps)});</script>
${bodyEnd}</body></html>`;
}

/** A page that ends by running `code`, which may push to `record`. */
export const withScript = (code, options) =>
  publishedPage({ bodyEnd: `<script>window.record = []; ${code}</script>`, ...options });

export function drawerMarkup({ attributes = 'data-origin="side"', trigger = 'button', inside = '' } = {}) {
  return `<div id="hamburger-drawer" class="hamburger-drawer layout-drawer" ${attributes}>
  <nav style="padding:80px 20px;line-height:3"><a href="/">Start</a><br><a href="#team">Team</a><br><a href="/other.html">Other</a></nav>${inside}
</div>
<div class="layout-drawer-overlay"></div>
<${trigger} class="layout-drawer-hamburger hamburger-on-header"
  style="position:fixed;top:8px;left:170px;z-index:14;width:44px;height:44px"></${trigger}>`;
}

export const FAR_BELOW = '<div style="height:4000px"></div>';

export const TALL_CONTENT = `<p style="margin:80px 0 0"><a href="/behind">Behind</a></p>
<div style="height:2000px"></div><h2 id="team">Our team</h2><div style="height:2000px"></div>`;
