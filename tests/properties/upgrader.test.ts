import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { isHtml, parseDocument } from '../../host/pages/html/document';
import { attribute } from '../../host/pages/html/query';
import { upgradePage } from '../../host/pages/upgrade/page';
import { repairDeviceScript, statementsOf } from '../../host/pages/upgrade/start-up-script';
import { upgradeContext } from '../support/upgrade';
import { forAll, textOf } from './support';

const test = suite('properties of the upgrader');

const STRUCTURE = ['<!doctype html>', '<html>', '</html>', '<head>', '</head>', '<body>', '</body>', '<table><td>'];
const CONTENT = ['<p CLASS=a b>', '<b><i></b></i>', '&amp;&nbsp', '\r\n', 'é😀', '<svg><a/></svg>', '<table>'];
const OWNERS_CODE = ['<script>a < b</script>', '<!-- <script id="d-js-core"> -->', '<meta charset=utf-8>'];
/** A page that was cut short, or whose owner forgot an end tag. */
const LEFT_OPEN = [
  '<!--',
  '<script>',
  '<style>',
  '<textarea>',
  '<title>',
  '<noscript>',
  '<template>',
  '<svg>',
  '<a b="',
];
const BUILDERS = [
  '<script id="d-js-core" src="/d-js-runtime.js"></script>',
  '<script id="ssr-static" src="/r.js"></script>',
  '<link rel="preload" href="/editor/apps/modules/runtime/1.js">',
  '<script id="d-js-jquery" src="//cdn.test/jquery-2.2.4.min.js"></script>',
  '<script src="//cdn.test/jquery-migrate.js"></script>',
  '<script src="/Scripts/desktop.js"></script>',
  '<script>window.rtCommonProps = {}</script>',
  '<script>$(start)</script>',
  "<script>navigator.serviceWorker.register('/runtime-service-worker.js')</script>",
  '<meta charset="windows-1252">',
];
const THIRD_PARTIES = [
  '<iframe src="https://www.youtube.com/embed/a"></iframe>',
  '<video><source src="https://cdn.test/a.mp4">',
  '<script src="https://www.googletagmanager.com/gtm.js"></script>',
];
const OUR_TAGS = /<script [^>]*?\b(id="porchlight-(config|head)"|data-porchlight )[^>]*>[^<]*<\/script>/g;
const OUR_PRELOADS = /<link rel="modulepreload" data-porchlight [^>]*>/g;

const ownersPage = textOf([...STRUCTURE, ...CONTENT, ...OWNERS_CODE, ...LEFT_OPEN]);
const anyPage = textOf([...STRUCTURE, ...CONTENT, ...OWNERS_CODE, ...LEFT_OPEN, ...BUILDERS, ...THIRD_PARTIES]);
const anyContext = fc.constantFrom({}, { consent: 'opt-in' }).map(upgradeContext);

test("an owner's page gains three scripts and some preloads, and keeps every other character", () =>
  forAll(ownersPage, async (page) => {
    const upgraded = await upgradePage(page, upgradeContext());
    assert.is(upgraded.match(OUR_TAGS).length, 3);
    assert.is(upgraded.replace(OUR_TAGS, '').replace(OUR_PRELOADS, ''), page);
  }));

test('any page ends up with the settings, the head snippet and one runtime, in that order and able to run', () =>
  forAll(fc.oneof(anyPage, fc.string({ unit: 'binary' })), anyContext, async (page, context) => {
    const found = parseDocument(await upgradePage(page, context))
      .elements.filter((element) => element.tagName === 'script' && isHtml(element))
      .map((script) => attribute(script, 'src') ?? attribute(script, 'id') ?? '')
      .filter((name) => /porchlight|d-js-runtime/.test(name));
    assert.equal(found, ['porchlight-config', 'porchlight-head', '/porchlight.js']);
  }));

test('a second upgrade changes nothing', () =>
  forAll(anyPage, anyContext, async (page, context) => {
    const once = await upgradePage(page, context);
    assert.is(await upgradePage(once, context), once);
  }));

test("every script that is added carries the page's nonce", () =>
  forAll(anyPage, anyContext, async (page, context) => {
    const upgraded = await upgradePage(`<script nonce="a1"></script>${page}`, context);
    return upgraded.match(OUR_TAGS).every((tag) => /nonce="a1"|application\/json/.test(tag));
  }));

const STATEMENTS = ['var a = {"b": "}"};', 'function c() { return {}; }', 'if (a) { c(); }', 'window.d = `{`;'];
const strayJson = fc
  .dictionary(fc.stringMatching(/^@?[a-z":' ]{1,8}$/), fc.jsonValue({ maxDepth: 2 }), { minKeys: 1 })
  .chain((value) => fc.constantFrom(JSON.stringify(value), JSON.stringify(value, null, 2)));

test('a start-up script loses the JSON pasted into it, and keeps every statement', () =>
  forAll(fc.array(fc.oneof(fc.constantFrom(...STATEMENTS), strayJson), { maxLength: 6 }), (parts) => {
    const repaired = repairDeviceScript(parts.join('\n'));
    const kept = statementsOf(repaired).map(({ start, end }) => repaired.slice(start, end));
    assert.equal(
      kept.filter((code) => code !== ';'),
      parts.filter((part) => STATEMENTS.includes(part)),
    );
  }));

test('any other start-up script either parses after its repair or is left as it was', () =>
  forAll(textOf([...STATEMENTS, ...'{}[]"\':,\n“/', '{"@type":', '/*']), (source) => {
    const repaired = repairDeviceScript(source);
    return repaired === source || !!statementsOf(repaired);
  }));

test.run();
