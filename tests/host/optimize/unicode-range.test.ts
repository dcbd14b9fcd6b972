import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { covers, parseRange, rangeOf, rangeWithout, writeRange } from '../../../host/pages/optimize/css/unicode-range';

test('a range is read with its wildcards, and a face with none has every character', () => {
  assert.is(writeRange(parseRange('U+4??, u+20-7E,U+A0')), 'U+400-4ff,U+20-7e,U+a0');
  assert.ok(covers(parseRange(undefined), 0x1f600));
});

test('code points are joined into spans, and taken out of them', () => {
  assert.is(writeRange(rangeOf([9, 3, 1, 2, 3])), 'U+1-3,U+9');
  assert.is(writeRange(rangeWithout(parseRange('U+1-5,U+9,U+B'), [1, 3, 7, 9])), 'U+2,U+4-5,U+b');
});

test.run();
