import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { endpointOf } from '../../widgets/analytics/vitals/send';
import { createInteractionTally, createShiftTally } from '../../widgets/analytics/vitals/tallies';

const test = suite('vitals');

test('a burst of shifts ends after a quiet second or five in all, and leaves out what a press caused', () => {
  const sizesAt = (...times) => {
    const add = createShiftTally();
    return times.map((time) => add({ startTime: Math.abs(time), hadRecentInput: time < 0 }).length);
  };
  assert.equal(sizesAt(0, 999, 1999, 2000), [1, 2, 1, 2]);
  assert.equal(sizesAt(0, 900, 1800, 2700, 3600, 4500, 5000), [1, 2, 3, 4, 5, 6, 1]);
  assert.equal(sizesAt(1, -900, 1800), [1, 1, 1]);
});

test('INP is the slowest interaction, but for one in every fifty', () => {
  const add = createInteractionTally();
  const after = (interactionId, duration, interactions) => add({ interactionId, duration }, interactions)?.duration;
  assert.is(after(0, 900, 0), undefined, 'a hover is no interaction');
  assert.equal([after(1, 40, 1), after(1, 400, 1), after(1, 80, 1), after(2, 64, 49)], [40, 400, 400, 400]);
  assert.equal([after(3, 24, 50), after(4, 16, 100), after(5, 16, 5000)], [64, 24, 16]);
});

test('reports go to an endpoint, or else a named host, or else the host that serves the page', () => {
  const forms = { host: 'https://forms.test/' };
  const staticCopy = { exported: true, staticHost: true };
  for (const [settings, endpoint] of [
    [{ exported: true }, '/_porchlight/vitals'],
    [{}, false],
    [staticCopy, false],
    [{ ...staticCopy, forms }, 'https://forms.test/_porchlight/vitals'],
    [{ ...staticCopy, forms, vitals: { host: 'https://a.test' } }, 'https://a.test/_porchlight/vitals'],
    [{ forms, vitals: { endpoint: '/speed' } }, '/speed'],
    [{ exported: true, forms, vitals: { endpoint: false } }, false],
  ])
    assert.is(endpointOf({ vitals: {}, ...settings }), endpoint);
});

test.run();
