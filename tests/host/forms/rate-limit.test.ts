import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { createRateLimit } from '../../../host/server/rate-limit';

const test = suite('rate limit');

test('a client is told how long to wait, and is then let in again', () => {
  let time = 0;
  const limit = createRateLimit(2, () => time);
  for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.2']) limit(address);
  time = 45_000;
  assert.throws(
    () => limit('192.0.2.1'),
    ({ status, headers }) => status === 429 && headers['Retry-After'] === '15',
  );
  time = 60_000;
  assert.not.throws(() => limit('192.0.2.1'));
});

test('an IPv6 network counts as one client, however it is spelled', () => {
  const limit = createRateLimit(1);
  limit('2001:db8::1');
  assert.throws(() => limit('2001:0DB8:0:0:ffff::2'), /Too many/);
  assert.not.throws(() => limit('2001:db8:0:1::1'));
});

test.run();
