import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { findDeadAnalytics } from '../../../host/pages/optimize/scripts/dead-analytics';
import { findNeeds } from '../../../host/pages/optimize/scripts/needs';
import { readPageScripts } from '../../../host/pages/optimize/scripts/page-scripts';
import { findStock } from '../../../host/pages/optimize/scripts/stock';
import { readStatements } from '../../../host/pages/optimize/scripts/syntax';
import { openPageSource } from '../../../host/pages/optimize/source';
import { openFiles } from '../../../host/site/files';
import { folderWith } from '../../support/folders';

const test = suite("what a page's scripts need");
const files = await openFiles(
  folderWith({ 'jquery.js': '', 'menu.js': '$(".menu").hide()', 'rules.js': '$.DM.events.on("a", f)' }),
  [],
);
const asMarkup = (code) => (code.startsWith('<') ? code : `<script>${code}</script>`);

function scriptsOf(code, before = '') {
  const page = `${before}<script src="jquery.js"></script><script src="/_porchlight/porchlight.js"></script>${asMarkup(code)}`;
  return readPageScripts(openPageSource(page, 'index.html', files));
}

async function timingsOf(what, code, before) {
  const scripts = await scriptsOf(code, before);
  const tag = scripts.find(({ kind }) => kind === what.slice(2).toLowerCase());
  return findNeeds(scripts, ({ statements = [] }) => statements)
    [what](tag)
    .map(({ timing }) => timing)
    .join();
}

const JQUERY_IS_NEEDED = {
  '': [
    'const text = "$(1)" // jQuery',
    '(function ($) { $("a") })(document.querySelector)',
    'shop.$("a"); $.DM.events.on("afterAjax", f); jQuery.setCookie("a", 1)',
    '$( does not parse',
    '<script type="text/template">$("a")</script>',
    '<script src="missing.js"></script>',
    '<script async src="https://www.googletagmanager.com/gtag/js?id=1"></script>',
    '<script src="//assets.calendly.com/assets/external/widget.js"></script>',
  ],
  parsing: [
    '$("a").hide()',
    'window["jQuery"]("a")',
    '(function (w) { w.jQuery("a") })(this)',
    'setTimeout(() => $("a"))',
    'function hide() { $("a") } function start() { hide(); start() } start()',
    '<script src="menu.js"></script>',
    '<script src="rules.js"></script>',
  ],
  ready: ['dmAPI.runOnReady("a", () => $("a"))', 'addEventListener("load", () => $("a"))', '<img onload="$(this)">'],
  input: [
    'form.addEventListener("submit", () => $("a"))',
    'button.onclick = () => $("a")',
    '<a href="javascript:$(1)"></a>',
    '<script>function open() { $("a") }</script><button onclick="open()"></button>',
  ],
  widget: ['window.customWidgetsFunctions["a~1"] = function (element) { $(element).on("click", () => $(1)) }'],
  unknown: [
    '<script src="https://plugins.example/slider.js"></script>',
    '<script src="https://ajax.googleapis.com/ajax/libs/jqueryui/1.13.2/jquery-ui.min.js"></script>',
    '<script src="https://storage.googleapis.com/pottery/menu.js"></script>',
    '<script src="https://notcalendly.com/widget.js"></script>',
  ],
};

for (const [timing, codes] of Object.entries(JQUERY_IS_NEEDED)) {
  test(`jQuery: ${timing || 'never'}`, async () => {
    for (const code of codes) assert.is(await timingsOf('ofJQuery', code), timing, code);
  });
}

test('a script that cannot be read counts only if it could have found jQuery there', async () => {
  assert.is(await timingsOf('ofJQuery', '', '<script src="//plugins.example/a.js"></script>'), '');
  assert.is(await timingsOf('ofJQuery', '', '<script defer src="//plugins.example/a.js"></script>'), 'unknown');
});

test('the runtime may come late unless a script wants an answer from it at once', async () => {
  const canWait = [
    'dmAPI.runOnReady("a", () => alert(dmAPI.getSiteName()))',
    'window.dmAPI && dmAPI.subscribeEvent("a", f); dmAPI.loadScript("a.js").then(f)',
    'insiteScripts.popup({}); $.setCookie("a", 1)',
    '<button onclick="dmAPI.getSiteName()"></button>',
    '<script defer src="rules.js"></script>',
    'document.write("<b>" + year + "</b>")',
  ];
  const cannot = [
    'alert(dmAPI.getSiteName())',
    'dmAPI.loadScript("a.js").done(f)',
    'dmAPI.subscribeEvent(dmAPI.EVENTS.FORM_SUBMISSION, f)',
    '((w) => w.porchlight.defineWidget({}))(window)',
    'alert($.getCookie("a"))',
    'document.write("<scr" + "ipt src=offers.js></scr" + "ipt>")',
    '<script src="rules.js"></script>',
  ];
  for (const code of canWait) assert.is(await timingsOf('ofRuntime', code), '', code);
  for (const code of cannot) assert.is(await timingsOf('ofRuntime', code), 'parsing', code);
});

test('boilerplate is known however it is written, and not once an owner has added to it', () => {
  const isStock = (code) => !!findStock(readStatements(code)[0]);
  assert.ok(isStock('jQuery(window).on("orientationchange",turn=>{jQuery.layoutManager.initLayout()})'));
  assert.ok(isStock('$( window )\n.resize( () => { /* nothing */ } )'));
  assert.ok(isStock('$(document).resize(() => $.layoutManager.initLayout())'));
  assert.not(isStock('$(window).on("orientationchange", () => { $.layoutManager.initLayout(); redraw() })'));
  assert.not(isStock('$(window).on("scroll", () => $.layoutManager.initLayout())'));
  assert.not(isStock('$(window).resize()'));
  assert.not(isStock('$(window).resize(redraw)'));
});

test("only the builder's own account is dropped from Google Analytics", async () => {
  const library = '<script async src="https://www.google-analytics.com/analytics.js"></script>';
  const account = (id) => `<script>ga("create", "${id}"); ga("send", "pageview")</script>`;
  const dropped = async (markup) => Object.values(findDeadAnalytics(await scriptsOf(markup + library))).flat().length;
  assert.is(await dropped(account('UA-7265702-1')), 3);
  assert.is(await dropped(account('UA-1-1')), 0);
  assert.is(await dropped(account('UA-7265702-1') + account('UA-1-1')), 0);
});

test.run();
