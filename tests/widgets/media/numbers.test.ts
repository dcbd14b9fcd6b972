import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { columnsFor, LAYOUTS, planRow } from '../../../widgets/media/photo-gallery/layouts';
import { shortenCount } from '../../../widgets/media/social-albums/albums';

const test = suite('gallery numbers');

test('whatever columns are asked for, a row has room for a picture and keeps to the limits', () => {
  const wanted = fc.option(fc.double(), { nil: undefined });
  const row = fc.tuple(fc.nat(9), fc.integer({ min: 1, max: 20 }));
  fc.assert(
    fc.property(fc.constantFrom(...LAYOUTS), wanted, fc.boolean(), row, (layout, asked, isMobile, [index, left]) => {
      const plan = planRow(layout, columnsFor(layout, asked, isMobile), index, left);
      assert.ok(plan.flat().length >= 1);
      assert.ok(plan.length <= (isMobile ? 2 : 6), `${layout} has ${plan.length} columns`);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('likes are shortened with k and m', () => {
  assert.equal([999, 1000, 1250, 999_999, 2_300_000].map(shortenCount), ['999', '1k', '1.2k', '999.9k', '2.3m']);
});

test.run();
