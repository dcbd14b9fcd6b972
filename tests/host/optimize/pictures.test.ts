import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { attribute, findAll } from '../../../host/pages/html/query';
import { openCache } from '../../../host/pages/optimize/cache';
import { openDraft } from '../../../host/pages/optimize/draft';
import { openCatalog } from '../../../host/pages/optimize/pictures/catalog';
import { lightenFavicon } from '../../../host/pages/optimize/pictures/favicon';
import { roughLayout } from '../../../host/pages/optimize/pictures/rough-layout';
import { openPageSource } from '../../../host/pages/optimize/source';
import { openFiles } from '../../../host/site/files';
import { folderWith } from '../../support/folders';
import { jpeg, photo } from '../../support/pictures';

const test = suite("the optimiser's pictures");

async function draftOf(files, html = '') {
  const source = openPageSource(`<!doctype html>${html}`, 'index.html', await openFiles(folderWith(files), []));
  return openDraft(
    { ...source, runtime: { chunkNames: [] }, readChunk: async () => '' },
    openCache(folderWith()),
    true,
  );
}

async function copyOf(name, content, width) {
  const draft = await draftOf({ [name]: content });
  const copy = await (await openCatalog(draft)(name))?.lighter(width);
  const file = copy && draft.cache.locate(copy.url.split('/').pop());
  return { copy: file && sharp(file), reasons: draft.skipped.map(({ subject, reason }) => `${subject}: ${reason}`) };
}

const colourOf = async (picture) => (await picture.stats()).channels.map(({ mean }) => mean);
const assertClose = (actual, expected) =>
  assert.ok(
    expected.every((value, at) => Math.abs(value - actual[at]) < 6),
    `${actual} is not ${expected}`,
  );

function withChunk(png, type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = Buffer.concat([number(data.length), body, number(crc32(body))]);
  return Buffer.concat([png.subarray(0, type === 'IHDR' ? 8 : 33), chunk, png.subarray(33)]);
}

test('a copy is upright, and keeps its shape', async () => {
  const turned = await photo(900, 600).withMetadata({ orientation: 6 }).jpeg({ quality: 95 }).toBuffer();
  const { width, height, orientation } = await (await copyOf('a.jpg', turned, 250)).copy.metadata();
  assert.ok(width >= 250 && width < 300);
  assert.equal([height / width, orientation], [1.5, undefined]);
});

test('a copy keeps transparency', async () => {
  const png = await sharp(await jpeg(300, 200))
    .ensureAlpha(0.5)
    .png()
    .toBuffer();
  assertClose((await colourOf((await copyOf('a.png', png)).copy)).slice(3), [128]);
});

for (const profile of ['p3', 'cmyk']) {
  test(`a copy of a ${profile} picture has its colours`, async () => {
    const original = sharp(await jpeg(300, 200, '#c04030')).withIccProfile(profile);
    const bytes = await (profile === 'cmyk' ? original.toColourspace('cmyk') : original)
      .jpeg({ quality: 95 })
      .toBuffer();
    const inSrgb = sharp(await sharp(bytes).png().toBuffer());
    assertClose(await colourOf((await copyOf('a.jpg', bytes)).copy), await colourOf(inSrgb));
  });
}

test('no copy is made that would not be lighter', async () => {
  const noise = { width: 300, height: 300, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 60 } };
  const bytes = await sharp({ create: noise }).jpeg({ quality: 5 }).toBuffer();
  assert.ok(bytes.length > 1500);
  assert.equal(await copyOf('a.jpg', bytes), { copy: undefined, reasons: [] });
});

test('a bad picture is left, and named with the cause', async () => {
  const [whole, png] = [await jpeg(400, 300), await photo(200, 200).png().toBuffer()];
  const huge = Buffer.from(png.subarray(16, 29));
  huge.writeUInt32BE(20_000, 0);
  huge.writeUInt32BE(10_000, 4);
  const frames = [await jpeg(80, 80, 'red'), await jpeg(80, 80, 'blue')];
  const cases = [
    ['empty.jpg', '', 'the file is empty'],
    ['short.jpg', whole.subarray(0, whole.length / 2), 'it is damaged or cut short'],
    ['text.jpg', '<h1>Not found</h1>', 'it is not a picture that every browser reads'],
    ['png.jpg', png, 'it is a PNG file, named .jpg'],
    ['huge.png', withChunk(png, 'IHDR', huge), 'it has over 50 megapixels'],
    [
      'moving.gif',
      await sharp(frames, { join: { animated: true } })
        .gif()
        .toBuffer(),
      'it is animated',
    ],
    ['moving.png', withChunk(png, 'acTL', Buffer.from([0, 0, 0, 2, 0, 0, 0, 0])), 'it is animated'],
  ];
  for (const [name, content, reason] of cases)
    assert.equal(await copyOf(name, content), { copy: undefined, reasons: [`${name}: ${reason}`] });
});

test('the rough layout follows columns, padding, media queries and what is hidden', async () => {
  const css = `.row{max-width:960px;padding:50px 0}.col{float:left;width:50%;height:200px}.shut{width:0}
    @media (max-width:500px){.col{width:100%}}`;
  const html = `<style>${css}</style><div class=layout-drawer><p id=menu style="height:900px"></div>
    <div class=row><div id=a class=col></div><div id=b class=col></div></div><div class=shut><p id=c></div>`;
  const draft = await draftOf({}, html);
  const at = (width) => {
    const { boxes } = roughLayout(draft, { width, height: 800 }, new Map());
    const entries = findAll(draft.document, '[id]').map((each) => [attribute(each, 'id'), boxes.get(each)]);
    return Object.fromEntries(entries.map(([id, box]) => [id, box.isShown && [box.top, box.width]]));
  };
  assert.equal(at(1400), { menu: false, a: [50, 480], b: [50, 480], c: [300, 1400] });
  assert.equal(at(400), { menu: false, a: [50, 400], b: [250, 400], c: [500, 400] });
});

test('the rough layout knows clamped widths, and a slide that fills its slider', async () => {
  const css = `#logo{width:clamp(140px, 14vw, 170px)}#bar{width:min(100%,600px)}#odd{width:min(90px,calc(1px + 1%))}
    .flexslider{height:300px}.slides,li{height:100%}li{display:none}`;
  const html = `<style>${css}</style><div id=logo></div><div id=bar></div><div id=odd></div>
    <div class=flexslider><ul class=slides><li id=first><li id=second></ul></div>`;
  const draft = await draftOf({}, html);
  const { boxes } = roughLayout(draft, { width: 400, height: 800 }, new Map());
  const [logo, bar, odd, first, second] = findAll(draft.document, '[id]').map((each) => boxes.get(each));
  assert.equal([logo.width, bar.width, odd.width], [140, 400, 400]);
  assert.equal([first.isShown, first.height, second.isShown], [true, 300, false]);
});

test('a heavy favicon becomes a small PNG, whether or not the page names it', async () => {
  const png = await photo(256, 256).png({ compressionLevel: 0 }).toBuffer();
  const header = Buffer.from([0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  header.writeUInt32LE(png.length, 14);
  const files = { 'favicon.ico': Buffer.concat([header, png]), 'broken.ico': Buffer.alloc(30_000, 7) };
  async function after(markup) {
    const draft = await draftOf(files, markup);
    await lightenFavicon(draft);
    return draft;
  }

  const implied = await after('');
  const [name] = implied.assets;
  assert.match(implied.earlyTags.join(), `href="_porchlight/assets/${name}"`);
  assert.is((await sharp(implied.cache.locate(name)).metadata()).width, 96);
  const named = await after('<link rel="shortcut icon" href="favicon.ico"><link rel="icon" href="broken.ico">');
  const addresses = [...named.attributes.values()].map((values) => values.get('href'));
  assert.equal([addresses, named.earlyTags], [[`_porchlight/assets/${name}`], []]);
  assert.is(named.skipped[0].subject, 'broken.ico');
});

test.run();
