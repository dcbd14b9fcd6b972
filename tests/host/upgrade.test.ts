import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { upgradePage } from '../../host/upgrade/page';
import { repairDeviceScript } from '../../host/upgrade/start-up-script';

const test = suite('upgrader');

const context = {
  runtime: {
    headSnippet: '',
    urls: { entry: '/porchlight.js', jQuery: '/jquery-3.js', jQueryMigrate: '/jquery-migrate.js' },
  },
  settings: {},
  findLocal: async () => undefined,
};
const OUR_TAGS =
  /<script (type="application\/json" id="porchlight-config"|id="porchlight-head"|data-porchlight)[^>]*>[^<]*<\/script>/g;
const FRAGMENTS = [
  '<!doctype html>',
  '<html>',
  '<head>',
  '</head>',
  '<body>',
  '</body>',
  '<p CLASS=a b>',
  '<b><i></b></i>',
  '<table><td>',
];
FRAGMENTS.push(
  '&amp;&nbsp',
  '\r\n',
  'é😀',
  '<!-- <script id="d-js-core"> -->',
  '<meta charset=utf-8>',
  '<script>a < b</script>',
  '<svg><a/></svg>',
);

test('adds its three tags and leaves every other character as it was', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 15 }), async (parts) => {
      const upgraded = await upgradePage(parts.join(''), context);
      assert.is(upgraded.match(OUR_TAGS).length, 3);
      assert.is(upgraded.replace(OUR_TAGS, ''), parts.join(''));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("keeps an owner's code that shares a tag with the old service worker", async () => {
  const upgraded = await upgradePage(
    "<script>before()\nnavigator.serviceWorker.register('/runtime-service-worker.js')\nafter()</script>",
    context,
  );
  assert.match(upgraded, '<script>before()\n;\nafter()</script>');
});

for (const stray of [
  '{"@context": "y", "a": {"b": "}"}}',
  '{ "name": "first", "@type": "y" }',
  '{\n  “@context”: “y”\n}',
  '{\n  "@context": "y",\n  "unclosed": { "a": 1 }',
]) {
  test(`cuts the stray block ${JSON.stringify(stray)}, and keeps the code around it`, () => {
    const repaired = repairDeviceScript(`const data = {"@context": "x"};\n${stray}\nlater({});`);
    assert.is(repaired.replace(/;\s*;\s*/, '; '), 'const data = {"@context": "x"}; later({});');
  });
}

test("leaves an owner's own copy of a library that the builder also uses", async () => {
  assert.match(await upgradePage('<script src="skrollr.min.js"></script>', context), 'skrollr.min.js');
});

test("puts jQuery and the runtime before the inline code, though an owner's jQuery comes later", async () => {
  const page =
    '<script src="/Scripts/mobile.js"></script><script>$.setCookie()</script><script src="https://cdn.test/jquery.min.js"></script>';
  assert.match(await upgradePage(page, context), /jquery-3\.js.*porchlight\.js.*setCookie.*cdn\.test/);
});

test('keeps a charset first, and settles, when the old runtime stood before it', async () => {
  const once = await upgradePage('<head><script id="d-js-core"></script><meta charset="utf-8"></head>', context);
  assert.match(once, /^<head><meta charset="utf-8">/);
  assert.is(await upgradePage(once, context), once);
});

test('leaves a script that is past mending as it is', () => {
  assert.is(repairDeviceScript('function ( {'), 'function ( {');
});

test.run();
