import fc from 'fast-check';
import { parseFragment } from 'parse5';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { renderRows } from '../../../adapters/platform/row-template';
import { pagesToOffer } from '../../../widgets/listings/collection-pages/page-links';

const test = suite('drawing lists');

test('any value stays text, in content and in an attribute', () => {
  const piece = fc.constantFrom('<b>', '"', "'", '&amp;', '{{A}}', '$&', '</p>', 'x', ' on=');
  const staysText = (A) => {
    const [node, ...rest] = parseFragment(renderRows('<p title="{{A}}">{{ A }}</p>', [{ data: { A } }])).childNodes;
    assert.equal(
      [node.attrs, node.childNodes.map(({ value }) => value), rest],
      [[{ name: 'title', value: A }], [A], []],
    );
  };
  fc.assert(fc.property(fc.string({ unit: piece, minLength: 1 }), staysText), { seed: 7 });
});

test('a value never becomes code', () => {
  const fill = (template, A) => renderRows(template, [{ data: { A } }]);
  assert.is(fill('<a href="{{A}}" onclick="{{A}}"></a>', ' java\nscript:x'), '<a></a>');
  assert.is(fill('<a href="/pots/{{A}}">{{A:2}}</a>', 3), '<a href="/pots/3">3.00</a>');
  assert.is(fill('<script>{{A}}</script>', 'x'), '<script>{{A}}</script>');
  assert.is(fill('<i style="color:{{A}}"></i>', 'red;top:0'), '<i style="color:red\\3b top:0"></i>');
});

test('long lists offer their ends and the pages nearby', () => {
  assert.equal(pagesToOffer(4, 900), [1, 2, 3, 4, 5, undefined, 900]);
  assert.equal(pagesToOffer(900, 900), [1, undefined, 899, 900]);
});

test.run();
