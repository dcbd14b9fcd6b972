import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { encodeNames, mayHoldName } from '../../../adapters/platform/name-filter';
import { parseDocument } from '../../../host/pages/html/document';
import { openCache } from '../../../host/pages/optimize/cache';
import { parseSheet, writeRules } from '../../../host/pages/optimize/css/sheet';
import { openDraft } from '../../../host/pages/optimize/draft';
import { readInlinePermits } from '../../../host/pages/optimize/policy';
import { openPageSource } from '../../../host/pages/optimize/source';
import { neededRules } from '../../../host/pages/optimize/styles/needed-rules';
import { openFiles } from '../../../host/site/files';
import { folderWith } from '../../support/folders';

const test = suite('the rules that a page needs');

async function draftOf(css, body) {
  const files = await openFiles(folderWith({ 'css/site.css': css }), []);
  const source = openPageSource(`<!doctype html><link rel=stylesheet href=css/site.css>${body}`, 'index.html', files);
  return openDraft(
    { ...source, runtime: { chunkNames: [] }, readChunk: async () => '' },
    openCache(folderWith()),
    true,
  );
}

async function needed(css, body) {
  const draft = await draftOf(css, body);
  return writeRules(neededRules([draft.sheets[0].rules], draft)[0]);
}

/** Takes the selectors that must stay and those that must go. */
async function expectKept(body, kept, dropped) {
  const rulesFor = (selectors) => selectors.map((selector) => `${selector}{top:0}`).join('');
  assert.equal(await needed(rulesFor([...dropped, ...kept]), body), rulesFor(kept));
}

test('a selector stays if it matches in any state', () =>
  expectKept(
    '<p class="a"><b class="b" data-size="big">x</b></p><table><tr><td></table>',
    [
      '.a>.b',
      '.a:hover .b::after',
      'p:not(.c)',
      '[data-size=big]',
      'tbody td',
      'html',
      '.b[aria-expanded=true]',
      ':root',
    ],
    ['.b .a', '.c', 'i', '#a', '[data-size=small]', '.a.b', 'table b'],
  ));

test("what the page's scripts may add stays, wherever they may put it", () =>
  expectKept(
    `<p class="a" onclick="go('pressed')"></p><script>e.className = 'open size-' + n; make('dialog'); identifier++</script>`,
    ['.a.open', '.open .a>p', '.size-3', 'dialog', '.pressed'],
    ['.identifier', '.open .unknown', 'p p .open'],
  ));

test('a rule stays for what a script may put into an element that it looks up, or into an empty one', () =>
  expectKept(
    `<ul><li class="item"><b>x</b></ul><ul id="news"></ul><div id="feed"><i>Wait</i></div><div id="fixed"><i>x</i></div>
    <script>$('#feed').load(address)</script>`,
    ['#news li', '#news>.item b', '#feed .item'],
    ['#fixed li', 'b #news li', '#news .unknown'],
  ));

test('a rule stays for an attribute that a script sets through `dataset`', () =>
  expectKept(
    `<p data-theme="light" onclick="this.dataset.pressed = true"></p>
    <script>p.dataset.theme = 'dark'; p.dataset.isLoaded = ''; p.dataset.read === 1</script>`,
    ['[data-theme=dark]', '[data-is-loaded]', '[data-pressed=true]'],
    ['[data-theme=sepia]', '[data-read]'],
  ));

test('a sheet whose link a script looks up stays as it is', async () => {
  const canChange = async (body) =>
    (await draftOf('', `<link id="theme" rel="stylesheet" href="./css/site.css">${body}`)).sheets[1].canChange;
  for (const body of [
    '<script>document.getElementById("theme").href = "dark.css"</script>',
    `<button onclick="$('link#theme').remove()"></button>`,
    `<script>document.querySelector('link[rel=stylesheet][href*="site.css"]').disabled = true</script>`,
  ])
    assert.not(await canChange(body), body);
  assert.ok(await canChange(`<script>save('theme'); $('link[href*=other]')</script>`));
});

test('a list loses only selectors that every browser understands', async () => {
  const css = '.gone,.a,.gone::-moz-thing,#1st,.gone[x=1]{top:0}';
  assert.is(await needed(css, '<p class="a">'), '.a,.gone::-moz-thing,#1st,.gone[x=1]{top:0}');
});

test('fonts and animations stay when a rule that stays names them, and layers keep their order', async () => {
  const face = (family, range = '') => `@font-face{font-family:${family};${range}}`;
  const kept = `${face('Body', 'unicode-range:U+0-FF')}${face('Body', 'unicode-range:U+4??')}@keyframes in{}`;
  const dropped = `${face('Other')}${face('Body', 'unicode-range:U+3B1')}@keyframes out{}.gone{font:1px Other;animation:out}`;
  const used = 'p{font-family:Body;animation:in 1s}';
  assert.is(
    await needed(`${kept}${dropped}@layer base{.gone{top:0}}@media print{.gone{top:0}}${used}`, '<p>Щи'),
    `${kept}@layer base{}${used}`,
  );
});

test('text that does not parse is written back as it came', () => {
  for (const css of [
    'a{top:0}}b{top:1px}',
    'a{content:"x\n;top:0}b{top:0}',
    'a{*zoom:1;b{top:0}}',
    'a{top:0}@media x{b{',
  ])
    assert.is(writeRules(parseSheet(css).rules), css);
});

test('the cascade weighs importance, specificity, order and the width of the window', async () => {
  const css = '#p{top:1px}p{top:2px;left:1px!important}@media(max-width:500px){#p{top:3px}}p:hover{top:4px!important}';
  const { cascade, index } = await draftOf(css, '<p id="p" style="left:2px">');
  const winner = (property, width) => cascade.winnerOf(index.named('p')[0], [property], width).value;
  assert.equal([winner('top', 1000), winner('top', 400), winner('left', 400)], ['1px', '3px', '1px']);
});

test('a policy permits an inline tag outright, by a nonce of the page, or not at all', () => {
  const permitsOf = (policy, rest = '') =>
    readInlinePermits(parseDocument(`<meta http-equiv="Content-Security-Policy" content="${policy}">${rest}`));
  assert.equal(permitsOf("default-src 'self'; style-src 'unsafe-inline'"), {
    style: { nonce: undefined },
    script: undefined,
  });
  assert.equal(permitsOf("default-src 'nonce-a' 'unsafe-inline'", '<script nonce=a></script>').style, { nonce: 'a' });
  assert.is(permitsOf("default-src 'nonce-a' 'unsafe-inline'").style, undefined);
});

test('the filter of names misses no member, and takes few strangers', () => {
  const holdsAll = (names) => names.every(mayHoldName.bind(null, encodeNames(names)));
  fc.assert(fc.property(fc.array(fc.string()), holdsAll), { seed: 1, numRuns: 50 });
  const numbered = (stem) => Array.from({ length: 2000 }, (_, number) => `${stem}${number}`);
  const filter = encodeNames(numbered('.u_'));
  assert.ok(numbered('.v_').filter((name) => mayHoldName(filter, name)).length < 20);
});

test.run();
