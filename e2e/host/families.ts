// One small site for each way that the builder has published pages. The old runtime is a stand-in that throws.
import { readFileSync } from 'node:fs';
import { drawerMarkup } from '../support/pages';

const OLD_RUNTIME = 'throw new Error("the old runtime ran");';
const JQUERY = readFileSync('node_modules/jquery/dist/jquery.min.js', 'utf8');

const START_UP = `window._currentDevice = 'mobile';
window.Parameters = window.Parameters || { SiteAlias: 'from-parameters', SiteType: atob('RFVEQU9ORQ=='), NavigationAreaParams: {} };
window.dmAPI = { getCurrentDeviceType: function () { return window._currentDevice; } };
var deferreds = {};
window.getDeferred = function (name) {
  if (!deferreds[name]) { var d = (deferreds[name] = {}); d.promise = new Promise(function (r) { d.resolve = r; }); }
  return deferreds[name];
};
window.waitForDeferred = function (name, callback) { getDeferred(name).promise.then(callback); };`;

const PROPERTIES = `window.rtCommonProps = {};
rtCommonProps['common.mapsProvider'] = 'mapbox';
rtCommonProps['common.mapbox.token'] = 'the-builders-token';`;

const SERVICE_WORKER = `(function () { addEventListener('load', function () {
  navigator.serviceWorker.register('/runtime-service-worker.js?v=3'); }); })();`;

const LOCK_JQUERY = `var held = window.$;
['$', 'jQuery'].forEach(function (name) { Object.defineProperty(window, name, { get: function () { return held; }, set: function () {} }); });`;

/** What pages run straight after the runtime's tag. */
const INLINE_CODE = `<script>
jQuery.DM.updateWidthAndHeight();
$(window).bind('orientationchange', function () { $.layoutManager.initLayout(); });
$.setCookie('dm_timezone_offset', 60, 365);
setSmartSiteCookiesInternal('dm_this_page_view', 'dm_last_page_view', 'dm_total_visits', 'dm_last_visit');
$.DM.events.on('afterAjax', function () {});
Parameters.NavigationAreaParams.MoreButtonText = 'MORE';
dmAPI.registerExternalRuntimeComponent({});
waitForDeferred('dmAjax', function () { document.title = 'ready'; });
</script>`;

const script = (code) => `<script>${code}</script>`;
const tag = (src, id = '') => `<script ${id && `id="${id}" `}src="${src}"></script>`;

function page({ head = '', bodyStart = '', bodyEnd }) {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>loading</title>
<meta name="viewport" content="width=device-width">${head}</head>
<body id="dmRoot" class="dmRoot dmMobileBody" data-page-alias="home">${bodyStart}
<div dmtemplateid="Hamburger" class="dm-layout-home">${drawerMarkup()}
<img src="/gone.png" alt="" onerror="handleImageLoadError(this)"></div>${bodyEnd}</body></html>`;
}

const exported = (bodyEnd) =>
  page({ head: script('window.exportsite=true'), bodyStart: tag('/Scripts/mobile.js'), bodyEnd });

const EXPORT_BODY_END = [
  script('window.isSitePreview = true;'),
  tag('/Scripts/jquery-3.7.0.min.js', 'd-js-jquery'),
  script(LOCK_JQUERY),
  script(PROPERTIES),
  tag('/Resources/files/d-js-jquery-migrate.min.js'),
  INLINE_CODE,
].join('');

const bundle = (jQueryBefore, jQueryAfter) =>
  [
    START_UP,
    'window.isSitePreview = true;',
    jQueryBefore,
    PROPERTIES,
    jQueryAfter,
    OLD_RUNTIME,
    '$.layoutManager = {};'.repeat(6000),
  ].join('\n');

const JSON_LD =
  '{ "@context": "https://schema.org", "name": "Braces } in a name", "address": { "@type": "PostalAddress" } }';

export const FAMILIES = {
  'a current live page': {
    'index.html': page({
      head: script(START_UP) + script(SERVICE_WORKER),
      bodyEnd: [
        tag('https://cdn.test/libs/jquery/jquery-3.7.0.min.js', 'd-js-jquery'),
        script(LOCK_JQUERY),
        script(PROPERTIES),
        tag('files/d-js-one-runtime-unified-desktop.min.js', 'd-js-core'),
        tag('https://cdn.test/d-js-jquery-migrate.min.js'),
        tag('files/241.0123456789abcdef0123.js'),
        tag('files/skrollr.min.js'),
        '<script id="ssr-static" type="module" src="files/runtime-react.js"></script>',
        INLINE_CODE,
      ].join(''),
    }),
    'files/d-js-one-runtime-unified-desktop.min.js': OLD_RUNTIME,
    'files/241.0123456789abcdef0123.js': OLD_RUNTIME,
    'files/skrollr.min.js': OLD_RUNTIME,
    'files/runtime-react.js': OLD_RUNTIME,
  },
  'a live page from 2020': {
    'index.html': page({
      head: [
        script(START_UP),
        tag('../ajax.test/libs/jquery/2.2.4/jquery.min.js'),
        script(PROPERTIES),
        tag('d-js-runtime-one-package-no-fs.min.js'),
        tag('d-js-one-runtime-layouts-package.min.js'),
      ].join(''),
      bodyEnd: INLINE_CODE + script('jQuery(window).load(function () { jQuery.DM.updateIOSHeight(); });'),
    }),
    'd-js-runtime-one-package-no-fs.min.js': OLD_RUNTIME,
    'd-js-one-runtime-layouts-package.min.js': OLD_RUNTIME,
  },
  'a live flex page': {
    'index.html': page({
      head: script(START_UP),
      bodyEnd: script(PROPERTIES) + tag('d-js-runtime-flex-package.min.js') + INLINE_CODE,
    }),
    'd-js-runtime-flex-package.min.js': OLD_RUNTIME,
  },
  'an export with no runtime': {
    'Pages/mobile/home/index.html': exported(EXPORT_BODY_END),
    'Scripts/mobile.js': START_UP + SERVICE_WORKER,
    'Scripts/jquery-3.7.0.min.js': JQUERY,
  },
  'an export whose start-up script holds JSON-LD': {
    'Pages/mobile/home/index.html': exported(EXPORT_BODY_END),
    'Scripts/mobile.js': `${JSON_LD}\n${START_UP}\n${JSON_LD}`,
  },
  'a bundled export with jQuery before its data': {
    'Pages/mobile/home/index.html': exported(INLINE_CODE),
    'Scripts/mobile.js': bundle(JQUERY, ''),
  },
  'a bundled export with jQuery after its data': {
    'Pages/mobile/home/index.html': exported(
      INLINE_CODE + script('addEventListener("DOMContentLoaded", () => runtime.initLayout())'),
    ),
    'Scripts/mobile.js': bundle('', JQUERY),
  },
};

export const EXPORT_WITHOUT_START_UP_SCRIPT = { 'Pages/mobile/home/index.html': exported(EXPORT_BODY_END) };
