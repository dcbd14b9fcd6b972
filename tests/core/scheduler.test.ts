import { mock } from 'node:test';
import * as assert from 'uvu/assert';
import { createScheduler } from '../../core/scheduler';
import { domSuite } from '../support/dom';

const test = domSuite('scheduler');

test("a frame runs all reads before any write, and survives a task's throw", async () => {
  const steps = [];
  const scheduler = createScheduler((error) => steps.push(error.message));
  const readThenWrite = (name) => () => {
    steps.push(`read ${name}`);
    return () => steps.push(`write ${name}`);
  };
  scheduler.frame(readThenWrite('a'));
  scheduler.frame(() => assert.unreachable('thrown'));
  scheduler.frame(readThenWrite('cancelled'), AbortSignal.abort());
  scheduler.frame(readThenWrite('b'));
  await new Promise((done) => scheduler.frame(() => done));
  assert.equal(steps, ['read a', 'thrown', 'read b', 'write a', 'write b']);
});

test('idle work has a deadline, and stops for a turn after 50 ms', () => {
  const requests = [];
  let now = 0;
  const clock = mock.method(performance, 'now', () => now);
  globalThis.requestIdleCallback = (callback, options) => requests.push({ callback, options });
  const scheduler = createScheduler(assert.unreachable);
  for (let task = 0; task < 4; task++) scheduler.idle(() => (now += 20));

  requests[0].callback({ didTimeout: true, timeRemaining: () => 0 });
  const afterFirstTurn = now;
  requests[1].callback();
  clock.mock.restore();
  delete globalThis.requestIdleCallback;
  assert.equal([afterFirstTurn, now, requests.length, requests[0].options], [60, 80, 2, { timeout: 2000 }]);
});

test('idle work runs where there are no idle callbacks', async () => {
  assert.type(globalThis.requestIdleCallback, 'undefined');
  assert.is(await new Promise((done) => createScheduler(assert.unreachable).idle(() => done('ran'))), 'ran');
});

test.run();
