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

test('keeps JSON-LD that is part of a statement, and code after a stray block', () => {
  const source = 'const data = {"@context": "x"};\n[{"@type": "A", "b": "]"}] {"@context": "y"}\nlater();';
  assert.is(repairDeviceScript(source), 'const data = {"@context": "x"};\n; ;\nlater();');
});

test('leaves a script that is past mending as it is', () => {
  assert.is(repairDeviceScript('function ( {'), 'function ( {');
});

test.run();
