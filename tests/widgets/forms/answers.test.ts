import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { answersByLabel, isEmailAddress } from '../../../adapters/platform/forms';

const test = suite('form answers');
const SEEDED = { seed: 1, numRuns: 200 };

test('addresses of any script, punycode and IP literals are accepted', () => {
  const addresses = [
    "o'neil+mugs@example.co.uk",
    'jörg@müller.de',
    '用户@例子.中国',
    'संपर्क@डाटामेल.भारत',
    'a@xn--e1afmkfd.xn--p1ai',
    'a@[192.0.2.1]',
    '"a b"@example.com',
    `a@b.${'c'.repeat(500)}`,
  ];
  assert.equal(
    addresses.filter((address) => !isEmailAddress(address)),
    [],
  );
});

test('slips and lists are refused', () => {
  const slips = [
    '',
    'a',
    'a@b',
    'a@b.c',
    'a@b.c0m',
    'a b@c.de',
    'a..b@c.de',
    'a@b..de',
    'a@b.de, c@d.de',
    'a@b.de\nBcc: c',
    `a@b.${'c'.repeat(501)}`,
  ];
  assert.equal(slips.filter(isEmailAddress), []);
});

test('no answer hides another, whatever the labels', () => {
  const answer = fc.record({ label: fc.constantFrom('Name', 'Name (2)', 'Form', '__proto__'), value: fc.string() });
  fc.assert(
    fc.property(fc.array(answer), (answers) => {
      const byLabel = answersByLabel(answers, ['Form']);
      assert.equal(
        [...byLabel.values()],
        answers.map(({ value }) => value),
      );
      assert.not(byLabel.has('Form'));
    }),
    SEEDED,
  );
});

test.run();
