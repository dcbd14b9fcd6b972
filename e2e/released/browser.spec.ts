// The names that 0.1.0 gave to pages. Never remove or change one here; a new name needs no entry.
import { widgets } from '../../generated/catalog';
import { publishedPage, toBase64Json } from '../support/pages';
import { expect, mounted, test } from '../support/test';
import { words } from './support';

/** In the order that they start. */
const WIDGETS = `drawer layout back-to-top scrolled-header sub-menu language-switcher sidebar inner-bar slide-nav page
  custom-widget photo-gallery image-slider lazy-image video-background video background-slideshow parallax entrance
  contact-form popup-link mega-menu nav-list links-menu floating-nav social-albums media-slider accordion blog-list
  blog-slider blog-feed blog-search comment-count collection-filter collection-pages countdown sections reviews
  before-after inline-map location-list address-search share embed coupon store booking signup login-bar push-button
  calendar`;

const APPS = `anchors consent consent-prompts cookie-notice element-transition layout map notification-bar popup router
  rules script-api site-data visits widgets`;

const STORE = 'get() subscribe() listen()';
const STORAGE = 'get() set()';

/** The members of each global object. Brackets mark a function. */
const GLOBALS = {
  window: `Parameters rtCommonProps _currentDevice isSitePreview isMobileDevice handleImageLoadError() getDeferred()
    waitForDeferred() setSmartSiteCookiesInternal() dmHidePopup() dm_gaq_push_event()`,
  dmAPI: `Environment() toSafeFn() runOnReady() runBeforeAjaxNavigation() loadScript() subscribeEvent()
    subscribeToAllEvents() getSiteName() getSiteExternalId() getSitePlanID() getSiteCurrentLocale()
    getCurrentDeviceType() getCurrentEnvironment() getNavItems() getNormalizedUrl() getOptimizedImageURL()
    dynamicPageApi() registerExternalWidget() getExternalWidget() registerExternalRuntimeComponent() getCollection()
    loadCollectionsAPI() getNavItemsAsync() loadContentLibrary() drawMap() getLoggedInMember() getLoggedInUser()
    loadScriptAMD() replacePhoneNumber() injectRuleToPage() reInitWidgets()`,
  'dmAPI.dynamicPageApi()': 'isDynamicPage() pageData()',
  'dmAPI.Environment()': 'EDITOR PREVIEW LIVE',
  runtime: 'initLayout() notify()',
  insiteScripts: 'popup() message()',
  'SSRRuntime.RuntimeReactHelpers': 'initiateWidget()',
  jQuery: 'setCookie() getCookie()',
  'jQuery.DM': 'isTouchDevice updateWidthAndHeight() updateIOSHeight()',
  'jQuery.DM.events': 'on() off() trigger()',
  'jQuery.layoutManager': 'initLayout() _isEditorMode',
  'jQuery.layoutDevice': 'type',
  'porchlight.widgets()[0]': 'name element status start()',
  "window[Symbol.for('porchlight@1')]": 'load()',
};

/** The members of the runtime, and of a widget's context, by what follows its name. */
const RUNTIME = {
  '': `settings ready refreshState() queryFlag() loadScript() addStyle() text() request() load() open() close()
    defineWidget() mount() unmount() widgets()`,
  '.$site': STORE,
  '.$page': STORE,
  '.$device': STORE,
  '.$environment': STORE,
  '.consent': 'choose() whenGranted()',
  '.consent.$state': STORE,
  '.scheduler': 'frame() idle() yield()',
  '.events': 'on() emit()',
  '.calls': 'make() answer()',
  '.log': 'trace() debug() info() warn() error()',
  '.local': STORAGE,
  '.session': STORAGE,
  '.cookies': STORAGE,
  '.pageCookies': STORAGE,
};

const EVENTS = {
  FORM_SUBMISSION: 'form_submission',
  CLICK_TO_CALL: 'event-ClickToCall',
  EMAIL_BUTTON_CLICK: 'event-ClickToEmail',
  MAP_BUTTON_CLICK: 'event-ClickToMap',
  SHARE_CLICK: 'event-Share',
  OPENTABLE_CLICK: 'event-OpenTable',
  NOTIFICATION_LINK_CLICK: 'event-notificationLinkClick',
  NOTIFICATION_LINK_CLOSE: 'event-notificationClose',
  COUPON_CLICK: 'event-CouponWidget',
  STORE_ORDER: 'event-StoreOrder',
  SHOW_POPUP: 'event-popup',
  PERSONALIZATION_RULE_IMPRESSION: 'event-ruleTriggered',
  PERSONALIZATION_RULE_LINK_CLICK: 'event-link_click',
  VIDEO_PLAY: 'event-VideoPlay',
  SOCIAL_LINK: 'event-socialLink',
  WHATSAPP: 'event-Whatsapp',
  ECOMM_CART_CREATED: 'event-ecomm-cartCreated',
  ECOMM_CART_UPDATED: 'event-ecomm-cartUpdated',
};

/** `analytics` is itself a function, and `catalog` resolves with nothing. */
const LIBRARIES = {
  analytics: 'call()',
  catalog: '',
  collections: `$filters setFilter() setSort() setSearch() clearFilters() api getCollection() refreshWidget()
    refreshExtension()`,
  'contact-buttons': 'onPress()',
  'drawer-drag': 'closeByDragging()',
  ecwid: 'allowed connect() watchCount() openCart()',
  'external-apps': 'loadScriptAMD() render()',
  'form-sending': 'createSender()',
  geocoder: 'geocoder',
  glider: 'attachGlider()',
  hls: 'attachStream()',
  http: 'send()',
  layers: 'openLayer()',
  leaflet: 'drawMap()',
  members: '$member refresh() getLoggedInMember() getLoggedInUser() logOut()',
  photoswipe: 'openLightbox()',
  signals: 'scroll viewport effect()',
  slideshow: 'runSlideshow()',
  'static-copy': 'rowsOf() runQuery() answerPosts() prepareRedraw()',
  telemetry: 'log() flag() countWidgets()',
  'video-embeds': 'coverWithEmbed()',
};

const rule = (settings) => [{ ruleId: 1, isForced: true, settings: toBase64Json(settings) }];

/** The names that `calls.make` takes, each with arguments that it accepts. */
const CALLS = {
  consent: [],
  drawMap: [{ container: '#spare', lat: 1, lng: 2 }],
  getCollection: [{ collectionName: 'pots' }],
  getLoggedInMember: [],
  getLoggedInUser: [],
  getNavItemsAsync: [],
  'initiateWidget 8': [{ props: {} }],
  injectRuleToPage: ['p{color:red}'],
  loadCollectionsAPI: [],
  loadContentLibrary: [],
  loadScriptAMD: ['/module.js'],
  message: rule({ body: 'Open late' }),
  navigate: ['/other'],
  pageData: [],
  popup: rule({ popupName: 'other' }),
  reInitWidgets: [],
  replacePhoneNumber: ['555 0100', '555 0199'],
  setSmartSiteCookiesInternal: ['a', 'b', 'c', 'd'],
  showCookieNotification: [],
};

const SITE = {
  'index.html': publishedPage({
    head: `<script>window.jQuery = () => {}; window.popups = [{ name: 'other', url: '/other' }]</script>`,
    content: '<p id="spare">Demo</p><div dmle_extension="ssraccordion"><span id="ssrWrap-8">Demo</span></div>',
    parameters: { DynamicPageInfo: { isDynamicPage: true, base64JsonRowData: toBase64Json({}) } },
  }),
  'other.html': publishedPage({ alias: 'other', content: '<p>Other</p>' }),
  'module.js': 'define([], () => ({}))',
};
const config = { tiles: { url: '/tile.svg', attribution: [] }, members: { printMail: true } };

/** `members` are lists by the expression that gives their owner. */
async function expectMembers(page, members) {
  const missing = [];
  for (const [expression, names] of Object.entries(members)) {
    const owner = await page.evaluateHandle(expression);
    const lacks = (value, wanted) =>
      wanted.filter((name) =>
        name.endsWith('()') ? typeof value?.[name.slice(0, -2)] !== 'function' : !(name in Object(value)),
      );
    missing.push(...(await owner.evaluate(lacks, words(names))).map((name) => `${expression}: ${name}`));
  }
  expect(missing).toEqual([]);
}

const mapKeys = (object, rename) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [rename(key), value]));

test('every released widget is in the catalog, in its start order', () => {
  const released = words(WIDGETS);
  expect(widgets.map(({ name }) => name).filter((name) => released.includes(name))).toEqual(released);
});

test('the config can disable every released widget and app', async ({ page, visit }) => {
  const disabledWidgets = words(`${WIDGETS} ${APPS}`);
  await visit(SITE, { config: { disabledWidgets } });
  const started = await page.evaluate(() => porchlight.widgets().map(({ name }) => name));
  expect(started.filter((name) => disabledWidgets.includes(name))).toEqual([]);
});

test("the page's globals, the runtime and a widget's context have their released members", async ({ page, visit }) => {
  await visit(SITE);
  await page.evaluate(() => {
    const mount = (_, context) => void (window.context = context);
    porchlight.defineWidget({ name: 'own', selector: '#spare', when: 'ready', mount });
  });
  await mounted(page, 'own');
  await expectMembers(page, {
    ...GLOBALS,
    ...mapKeys(RUNTIME, (part) => `porchlight${part}`),
    ...mapKeys(RUNTIME, (part) => `context${part}`),
    'context.signal': 'aborted addEventListener()',
  });
  expect(await page.evaluate(() => dmAPI.EVENTS)).toMatchObject(EVENTS);
});

test('every released library loads, with its members', async ({ page, visit }) => {
  await visit(SITE, { config });
  await expectMembers(
    page,
    mapKeys(LIBRARIES, (name) => `porchlight.load('${name}')`),
  );
});

test('every released app opens and closes', async ({ page, visit }) => {
  await visit(SITE, { config });
  const openAndClose = (name) =>
    page.evaluate(async (app) => {
      await porchlight.open(app, { 'notification-bar': { markup: 'Open late' }, popup: { content: '#spare' } }[app]);
      porchlight.close(app);
    }, name);
  for (const name of words(APPS)) await test.step(name, () => openAndClose(name));
  await expect(openAndClose('never-released')).rejects.toThrow(/never-released/);
});

test('every released call is answered', async ({ page, host }) => {
  const { url } = await host(SITE, config);
  for (const call of Object.entries(CALLS)) {
    // On a page of its own, where no earlier call has fetched the code that answers it.
    await page.goto(url);
    await mounted(page, 'accordion');
    const make = ([name, args]) =>
      porchlight.calls.make(name, args).then(
        () => 'answered',
        (error) => `${error.message ?? error}`,
      );
    const outcome = await test.step(call[0], () => page.evaluate(make, call));
    // Nobody is logged in, and saying so is the answer.
    expect(outcome, call[0]).toMatch(call[0].startsWith('getLoggedIn') ? /not authenticated/ : /^answered$/);
  }
});

test('settings that only a page or a build writes are still taken', async ({ page, host, standIn, logs }) => {
  const { url } = await host(SITE);
  const settings = { exported: true, staticHost: true, onlyEverydayWidgets: true, siteRoot: './', pageFile: 'a.html' };
  const head = `<script type="application/json" id="porchlight-config">${JSON.stringify(settings)}</script>
    <script src="${url}/_porchlight/porchlight.js"></script>`;
  const html = publishedPage({ head });
  await page.goto(await standIn((_, response) => response.setHeader('content-type', 'text/html').end(html)));
  await mounted(page, 'page');
  expect(await page.evaluate(() => porchlight.settings)).toMatchObject(settings);
  expect(await page.evaluate(() => porchlight.$site.get().exported)).toBe(true);
  expect(logs).toEqual([]);
});
