import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { upgradePage } from '../../host/pages/upgrade/page';
import { repairDeviceScript } from '../../host/pages/upgrade/start-up-script';
import { upgradeContext } from '../support/upgrade';

const test = suite('upgrader');

const context = upgradeContext();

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

test("drops the builder's supporting scripts at a mirror's relative addresses too", async () => {
  const tags = ['_dm/s/rt/smart/popup.js', '../_dm/s/rt/smart/popup.js', 'my_dm/s/rt/smart/own.js'].map(
    (url) => `<script src="${url}"></script>`,
  );
  const page = await upgradePage(`<script id="d-js-core"></script>${tags.join('')}`, context);
  assert.equal(page.match(/smart\/\w+/g), ['smart/own']);
});

test('leaves a script that is past mending as it is', () => {
  assert.is(repairDeviceScript('function ( {'), 'function ( {');
});

test.run();
