import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { parseLooseJson } from '../../../widgets/shared/loose-json';

const test = suite('loose JSON');
const tricky = fc.string({ unit: fc.constantFrom(...`a1 '"\\:,{}]\né`) });
const singleQuoted = (text) => `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;

test('reads strict JSON as JSON does', () => {
  fc.assert(
    fc.property(fc.json(), (json) => assert.is(JSON.stringify(parseLooseJson(json)), JSON.stringify(JSON.parse(json)))),
    { seed: 1 },
  );
});

test('reads any mix of bare keys, quotes and a trailing comma', () => {
  const quote = fc.constantFrom(singleQuoted, JSON.stringify);
  const value = fc.oneof(tricky, fc.integer(), fc.boolean());
  const entry = fc.tuple(fc.stringMatching(/^[a-z]\w{0,5}$/), value, fc.oneof(quote, fc.constant(String)), quote);
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1 }), fc.constantFrom('', ' ,'), (entries, ending) => {
      const written = entries.map(
        ([key, item, writeKey, writeText]) => `${writeKey(key)} : ${typeof item === 'string' ? writeText(item) : item}`,
      );
      assert.equal(parseLooseJson(`{ ${written}${ending} }`), Object.fromEntries(entries));
    }),
    { seed: 1 },
  );
});

test('refuses code', () => {
  for (const code of ['{a: alert(1)}', '{a: 1 + 1}', '{a: b}', "{a: 'open}", '{a: `x`}']) {
    assert.throws(
      () => parseLooseJson(code),
      (error) => error instanceof SyntaxError,
    );
  }
});

test.run();
