import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import {
  configuredWidth,
  fittingVariant,
  multisizedPath,
  optimizedImageUrl,
} from '../../../adapters/platform/image-paths';

const test = suite('image paths');
const STORE = 'https://irp.cdn-website.com/abc/dms3rep/multi/';
const SIZED = 'https://lirp.cdn-website.com/abc/dms3rep/multi/opt/';

test('only an original directly under multi/ on the CDN is optimised', () => {
  assert.is(optimizedImageUrl(`${STORE}a.b.JPG?v=1`, 640), `${SIZED}a.b-640w.JPG?v=1`);
  const own = { 'import.images.storage.imageCDN': 'https://img.example' };
  assert.is(optimizedImageUrl(`${STORE}a.png`, 50, own), 'https://img.example/abc/dms3rep/multi/opt/a-50w.png');
  for (const url of [`${SIZED}a-640w.jpg`, `${STORE}a.svg`, '/abc/dms3rep/multi/a.jpg', '/Resources/images/a.jpg']) {
    assert.is(optimizedImageUrl(url, 160), url);
  }
  assert.is(optimizedImageUrl(`${STORE}a.jpg`, Number.NaN), `${STORE}a.jpg`);
});

test('the two sets of widths', () => {
  const sizes = ['thumbnail', 'mobile', 'tablet', 'desktop'];
  assert.equal(
    sizes.map((size) => configuredWidth(size, { 'images.sizes.tablet': '900' })),
    [160, 640, 900, 1920],
  );
  assert.equal(
    sizes.map((size) => multisizedPath(`${SIZED}a-9w-1920w.jpg`, size)),
    [160, 320, 780, 1200].map((width) => `${SIZED}a-9w-${width}w.jpg`),
  );
  assert.is(multisizedPath(`${STORE}desktop/a.jpg`, 'mobile'), `${STORE}mobile/a.jpg`);
  assert.is(multisizedPath('/Resources/images/a-1920w.jpg', 'mobile'), '/Resources/images/a-1920w.jpg');
});

test('a fitting variant covers the frame where it can, and is never wider than the given one', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3000 }), fc.nat(4000), (given, pixels) => {
      const width = Number(/(\d+)w\.jpg$/.exec(fittingVariant(`${SIZED}a-${given}w.jpg`, pixels))[1]);
      assert.ok(width <= given && width >= Math.min(given, pixels));
      assert.ok(pixels > 1920 || width <= Math.max(160, pixels * 2));
    }),
    { seed: 1 },
  );
});

test.run();
