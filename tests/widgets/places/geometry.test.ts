import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { cluster } from '../../../widgets/places/leaflet/cluster';
import {
  distanceBetween,
  distanceFormat,
  nearestFirst,
  nearestTo,
} from '../../../widgets/places/location-list/distance';

const test = suite('places geometry');
const at = (lat, lng) => ({ lat, lng });

test('distances follow the globe, across the date line and to the antipode', () => {
  assert.is(Math.round(distanceBetween(at(0, 179.5), at(0, -179.5))), 111);
  assert.is(Math.round(distanceBetween(at(89, 0), at(89, 180))), 222);
  assert.is(Math.round(distanceBetween(at(12, 30), at(-12, -150))), 20_015);
});

test('places without coordinates come last', () => {
  const items = [{}, { place: at(0, 170) }, { place: at(0, -179) }];
  assert.equal(nearestFirst(items, at(0, 179)), [items[2], items[1], items[0]]);
  assert.is(nearestTo(at(0, 179), items), items[2]);
});

test("distances are written in the visitor's units", () => {
  assert.equal(
    ['de-DE', 'en-US'].map((locale) => distanceFormat(locale)(2.5)),
    ['2,5 km', '1.6 mi'],
  );
});

test('clustering loses nothing, keeps members close and keeps markers apart', () => {
  const coordinate = fc.integer({ min: -200, max: 200 });
  const areClose = (a, b) => Math.abs(a.x - b.x) < 50 && Math.abs(a.y - b.y) < 50;
  fc.assert(
    fc.property(fc.array(fc.record({ x: coordinate, y: coordinate }), { maxLength: 80, size: 'max' }), (pixels) => {
      const groups = cluster(pixels, (pixel) => pixel, 50);
      assert.equal(
        groups
          .flat()
          .map((pixel) => pixels.indexOf(pixel))
          .sort(),
        [...pixels.keys()].sort(),
      );
      for (const group of groups) {
        assert.ok(group.every((member) => areClose(member, group[0])));
        assert.is(groups.filter(([first]) => areClose(first, group[0])).length, 1);
      }
    }),
    { seed: 1 },
  );
});

test.run();
