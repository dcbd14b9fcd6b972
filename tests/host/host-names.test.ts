import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { hostNameOf } from '../../host/config/sites-file';

const test = suite('host names');

test('an accented name is still read once the engine has optimised the code', () => {
  const names = new Set(Array.from({ length: 50_000 }, () => hostNameOf('https://Töpferei.test/')));
  assert.equal([...names], ['xn--tpferei-90a.test']);
});

test.run();
