// Between them, these pages and actions need every chunk that the build makes.
import { globSync } from 'tinyglobby';
import { publishedPage, toBase64Json } from '../support/pages';

const TEXT = '<p>Open on Saturdays.</p>';

/** Beside the demo's pages: what it has no place for. */
export const EXTRA_PAGES = {
  'older.html': publishedPage({
    content: `${TEXT}<a id="dmPostBackToMain" href="/journal">Back</a><div data-address-search></div>
      <span class="blog-post-comments-count">Comments</span>`,
  }),
  'scripts.html': publishedPage({ content: TEXT, head: '<script>dataLayer = []</script>' }),
  'swaps.html': publishedPage({ content: TEXT, parameters: { AllowAjax: true } }),
  'embed.html': publishedPage({
    content: `<div data-video-bg="${toBase64Json({ provider: 'vimeo', id: '1' })}">${TEXT}</div>`,
  }),
  // A stream that the browser cannot play by itself.
  'stream.html': publishedPage({
    content: `${TEXT}<div class="youtubeExt"><video src="/none.m3u8" autoplay muted></video></div>`,
  }),
  'notice.html': publishedPage({
    content: TEXT,
    parameters: { showCookieNotification: true, cookiesNotificationMarkup: 'We use cookies.' },
  }),
};

/** A page's script that calls for something is told of the failure. This one passes it on to the log. */
const script = (needs, call, more) => ({
  path: '/scripts',
  needs,
  act: `Promise.resolve().then(() => ${call}).catch((error) => porchlight.log.error('caller', error))`,
  ...more,
});
const click = (selector) => `document.querySelector('${selector}').click()`;

/**
 * A scene stands for the chunks of its page's widgets, and for those that it `needs` once `act` has run in the page.
 * Without one of those, `act` may take the visitor to the address in `leadsTo` instead.
 */
export const SCENES = [
  { path: '/scripts' },
  { path: '/studio-tour', needs: ['anchors'] },
  { path: '/', needs: ['layers', 'drawer-drag'], act: click('.layout-drawer-hamburger') },
  { path: '/', needs: ['notification-bar'], act: click('#studio-news') },
  { path: '/calendar', needs: ['react'] },
  { path: '/calendar', needs: ['lite'], config: { renderer: 'lite' } },
  { path: '/older' },
  { path: '/contact', needs: ['form-sending', 'http'], act: 'fillAndSend()' },
  {
    path: '/contact',
    needs: ['captcha'],
    act: 'fillAndSend()',
    config: { captcha: { provider: 'recaptcha', siteKey: 'k' } },
  },
  { path: '/classes', needs: ['popup'], act: click('[link_type=popup]'), leadsTo: '/book-a-class' },
  { path: '/gallery', needs: ['photoswipe'], act: click('.layout-container a'), leadsTo: '/pictures/pot-1.svg' },
  { path: '/making', needs: ['glider'], act: click('[aria-label="Next slide"]'), reducedMotion: 'no-preference' },
  { path: '/studio', needs: ['slideshow'] },
  { path: '/stream', needs: ['hls'] },
  { path: '/embed', needs: ['video-embeds'], reducedMotion: 'no-preference' },
  { path: '/shop', needs: ['ecwid'] },
  { path: '/catalogue', needs: ['collections'] },
  { path: '/members', needs: ['members'] },
  { path: '/stockists', needs: ['geocoder'] },
  { path: '/visit', needs: ['leaflet', 'map', 'contact-buttons'], act: click('a.dmCall') },
  {
    path: '/visit',
    needs: ['mapbox-marks'],
    config: { tiles: { url: 'https://api.mapbox.com/{z}/{x}/{y}', attribution: [{ text: 'Mapbox' }] } },
  },
  { path: '/swaps', needs: ['router'] },
  { path: '/notice', needs: ['cookie-notice'] },
  { path: '/scripts', needs: ['consent', 'consent-prompts'], config: { consent: 'opt-in' } },
  script(['analytics'], "dm_gaq_push_event('ClickToCall')"),
  script(['telemetry'], "porchlight.log.error('a fault')", { config: { telemetry: true } }),
  { path: '/scripts', needs: ['vitals'], config: { vitals: {} } },
  script(['script-api', 'external-apps'], "dmAPI.loadScriptAMD('/booking-stand-in.js')"),
  script(['signals'], "porchlight.load('signals').catch((error) => porchlight.log.error('no signals', error))"),
  script(['site-data'], 'dmAPI.getNavItemsAsync()'),
  script(['static-copy'], "(porchlight.settings.staticHost = true) && dmAPI.getCollection({ collectionName: 'pots' })"),
  script(['rules'], "insiteScripts.message({ settings: { body: 'Hello' } })"),
  script(['visits'], "setSmartSiteCookiesInternal('a', 'b', 'c', 'd')"),
  script(['widgets'], "porchlight.open('widgets')"),
  script(['element-transition'], "porchlight.open('element-transition', {})"),
  // So a widget that has a place in the demo needs no scene of its own.
  ...globSync('**/*.html', { cwd: 'demo/site' }).map((file) => ({ path: `/${file}` })),
];
