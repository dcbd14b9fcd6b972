import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { createCache } from '../../core/helpers/cache';

const test = suite('cache');

test('loads a key exactly when it is not among the most recently used', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), fc.array(fc.constantFrom(...'abcdef')), (capacity, keys) => {
      const cache = createCache(capacity);
      let recent = [];
      for (const key of keys) {
        let wasLoaded = false;
        cache.get(key, async () => (wasLoaded = true));
        assert.is(wasLoaded, !recent.includes(key));
        recent = [key, ...recent.filter((other) => other !== key)].slice(0, capacity);
      }
    }),
    { seed: 1 },
  );
});

test('shares a load in flight, and forgets one that fails', async () => {
  const cache = createCache(2);
  const failing = cache.get('a', () => Promise.reject(new Error('down')));
  assert.is(cache.get('a', assert.unreachable), failing);
  await failing.catch(() => {});
  assert.is(await cache.get('a', async () => 'back'), 'back');
});

test.run();
