import { rejects } from 'node:assert/strict';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { waitUntil } from '../../core/helpers/wait-until';

const test = suite('waitUntil');

test('resolves with the first truthy result', async () => {
  const results = [0, null, 'there'];
  assert.is(await waitUntil(() => results.shift(), { interval: 1 }), 'there');
});

test('gives up at its time-out, or when aborted', async () => {
  await rejects(
    waitUntil(() => false, { interval: 1, timeout: 5 }),
    /after 5 ms/,
  );
  const life = new AbortController();
  await rejects(
    waitUntil(() => life.abort(), { interval: 1, signal: life.signal }),
    { name: 'AbortError' },
  );
});

test.run();
