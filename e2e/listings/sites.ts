import { listingFiles } from '../../host/features/listings/static-files';
import { openSite } from '../../host/site/site';
import { folderWith } from '../../tests/support/folders';
import { publishedPage, toBase64Json } from '../support/pages';

export const MARKUP = '<img src=x onerror=alert(1)>';

const postPage = (title, day, words) =>
  publishedPage({
    alias: 'd1-internal-blog-post',
    head: `<meta property="og:title" content="${title}"><meta name="article:published_time" content="2025-01-${day}">`,
    content: `<div class="blog-post-row">${words}</div>`,
  });

export const card = (
  name,
  inside = '',
) => `<div class="postArticle lastArticle"><div class="inner"><div class="postTitle">
  <h3><a href="/${name}" data-blog-post-alias="${name}">${name}</a></h3></div>${inside}</div></div>`;

export const MORE = '<a class="more-posts-text-container"><span>More</span></a>';

export const blogList = (cards, { layout = 'layout4', button = MORE } = {}) =>
  `<div class="mainBlog ${layout}" list-layout="${layout}" visible-items="2" posts-per-row="2" more-posts-text="More">
  <div class="inner">${cards}</div>${button}</div>`;

export const SEARCH = `<div class="dmBlogSearch" searchpage="found"><div class="dmBlogSearchWrapper">
  <input class="dmBlogSearchInput"><div class="dmBlogSearchClickOverlay" style="width:30px;height:30px"></div></div></div>`;

export const blogSite = (content = SEARCH + blogList(card('one')), options = {}) => ({
  'index.html': publishedPage({ content, ...options }),
  'one.html': postPage('one', 14, 'Clay'),
  'two.html': postPage('two', 13, 'A café glaze'),
  'three.html': postPage('three', 12, 'Kilns'),
  'four.html': postPage(MARKUP, 11, 'More glaze'),
});

const CONTROL = {
  search: true,
  sort: [{ sortBy: 'Price', sortDirection: 'desc', label: 'Dearest' }],
  filters: [{ fieldId: 'Kind' }, { fieldId: 'Price', filterType: 'BTWN' }],
};

export const shopSite = ({
  template = '<template data-row><li>{{Name}}</li></template>',
  after = '',
  ...options
} = {}) => ({
  'index.html': publishedPage({
    ...options,
    shell:
      '<nav class="unifiednav"><ul><li><a href="/">Start</a><ul><li><a href="/sub">Sub</a></li></ul></li></ul></nav>',
    content: `<div dmle_extension="ssrfiltersort" data-collection="Pots" data-filter-sort='${JSON.stringify(CONTROL)}'></div>
      <div id="101" ext_id="e1" data-binding="${toBase64Json([{ value: 'site_collection.Pots' }])}"
        data-paginate-page-size="2" data-paginate-total-elements="5">
      <ul data-repeater-container>${template}<li>Ash</li><li>Birch</li></ul>${after}</div>`,
  }),
  'secret.html': publishedPage({ alias: 'secret' }),
  '_data/collections/Pots.csv': `Name;Kind;Price\nAsh;Mug;9,5\nBirch;Bowl;30\nCedar;Mug;12\nDamson;Mug;20\n${MARKUP};Urn;80`,
  '_data/content-library.json': { business_data: { name: 'Pottery' } },
});

/** A site in the folder `copy`, with the answers that a build writes. */
export async function staticCopy(files) {
  const copy = { ...files };
  for await (const { path, content } of listingFiles(await openSite({ site: folderWith(files), data: folderWith() }))) {
    copy[path] = content;
  }
  return Object.fromEntries(Object.entries(copy).map(([path, content]) => [`copy/${path}`, content]));
}

/** Changes the settings that the host writes into pages, to stand for another kind of server. */
export const withSettings = (page, settings) =>
  page.route(/\/(\?.*)?$/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace('"exported":true', JSON.stringify(settings).slice(1, -1));
    await route.fulfill({ response, body });
  });

export const STATIC = { exported: true, staticHost: true, siteRoot: './' };

/** The method, path and payload of each call to the platform's paths. */
export async function recordCalls(page) {
  const calls = [];
  // The browser reports the body of a cloned request only when it is intercepted.
  await page.route('**/_dm/**', (route) => route.continue());
  page.on('request', (request) => {
    const { pathname, search } = new URL(request.url());
    if (/^\/(_dm|rts)\/.*(collection|Library|NavItems|wpl|jsp|subscriptions)/.test(pathname)) {
      calls.push({
        call: `${request.method()} ${pathname}${decodeURIComponent(search)}`,
        body: request.postDataJSON(),
      });
    }
  });
  return calls;
}
