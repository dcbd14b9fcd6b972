import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { confineSelectors } from '../../../adapters/page/confine-rules';

const test = suite('confining selectors');

test('narrows each selector once, ahead of its pseudo-element', () => {
  for (const [selectors, expected] of [
    ['#dm a, p', '#dm a@, p@'],
    ['a::before, b:hover', 'a@::before, b:hover@'],
    [':is(a, b) c:not(.d, .e)::after', ':is(a, b) c:not(.d, .e)@::after'],
    ['[title="a, (b::"] .c\\,d', '[title="a, (b::"] .c\\,d@'],
  ]) {
    assert.is(confineSelectors(selectors, '#x'), expected.replaceAll('@', ':where(#x,#x *)'));
  }
});

test.run();
