import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { createMemory } from '../../host/server/memory';

const test = suite('the memory for pages');

function setUp(mostBytes) {
  const createCache = createMemory(mostBytes);
  const loads = [];
  const newCache = () => {
    const cache = createCache((bytes: number) => bytes);
    return (key, bytes) => cache.get(key, async () => loads.push(key) && bytes);
  };
  return { createCache, loads, newCache };
}

test('any number of pages is kept while their bytes fit', async () => {
  const { loads, newCache } = setUp(10_000_000);
  const get = newCache();
  for (let index = 0; index < 4000; index++) await get(`${index % 2000}`, 1000);
  assert.is(loads.length, 2000);
});

test('sites share the bytes and not the keys, and what has gone unused the longest makes room', async () => {
  const { loads, newCache } = setUp(100_000);
  const [one, other] = [newCache(), newCache()];
  assert.equal([await one('home', 40_000), await other('home', 40_001)], [40_000, 40_001]);
  await one('home', 40_000);
  await one('about', 40_000);
  await one('home', 40_000);
  assert.equal(loads, ['home', 'home', 'about']);
  await other('home', 40_001);
  assert.is(loads.length, 4);
});

test('a page that could never fit is given out, and pushes out nothing', async () => {
  const { loads, newCache } = setUp(100_000);
  const get = newCache();
  await get('home', 1000);
  assert.equal(await Promise.all([get('huge', 200_000), get('huge', 200_000)]), [200_000, 200_000]);
  await get('home', 1000);
  assert.equal(loads, ['home', 'huge']);
});

test('a load that fails is tried again', async () => {
  const cache = setUp(100_000).createCache(() => 1);
  assert.is(await cache.get('home', () => Promise.reject(new Error('busy'))).catch(({ message }) => message), 'busy');
  assert.is(await cache.get('home', async () => 'page'), 'page');
});

test.run();
