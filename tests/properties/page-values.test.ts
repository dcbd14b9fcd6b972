import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { confineSelectors } from '../../adapters/page/confine-rules';
import { readBase64Json } from '../../core/helpers/attributes';
import { webUrl } from '../../core/helpers/urls';
import { createCookies } from '../../core/storage';
import { createTranslate } from '../../core/strings';
import { parseLooseJson } from '../../widgets/shared/loose-json';
import { domSuite } from '../support/dom';
import { forAll, textOf } from './support';

const test = domSuite('properties of values in a page');

function readSetting(encoded) {
  const element = document.createElement('div');
  element.setAttribute('data-setting', encoded);
  return readBase64Json(element, 'data-setting');
}

test('a base64 setting in any script is read as it was written', () =>
  forAll(fc.json({ stringUnit: 'grapheme' }), (json) => {
    assert.is(
      JSON.stringify(readSetting(Buffer.from(json).toString('base64')) ?? null),
      JSON.stringify(JSON.parse(json)),
    );
  }));

test('a damaged base64 setting is read, or refused by its name', () =>
  forAll(fc.oneof(fc.string(), fc.base64String()), (encoded) => {
    try {
      readSetting(encoded);
    } catch (error) {
      assert.is(error.message, 'data-setting is not base64 of JSON');
    }
  }));

test('loose JSON that is taken means what it would as JavaScript', () =>
  forAll(fc.array(textOf([...'\'"a1,:\\ ', '[', ']', '{a:', '}', 'true'], 3), { maxLength: 3 }), (items) => {
    const text = `[${items}]`;
    let value;
    try {
      value = parseLooseJson(text);
    } catch (error) {
      return error instanceof SyntaxError;
    }
    // JavaScript takes a comma with nothing before it for a hole.
    if (!/\[\s*,|\{\s*,/.test(text)) assert.equal(value, new Function(`return ${text}`)());
  }));

test('a web address has no other scheme, however that is disguised', () =>
  forAll(textOf([...' \t\n\0:/\\a', 'java', 'SCRIPT:', 'data:', 'blob:', 'https:'], 5), (address) =>
    /^https?:\/\//.test(webUrl(address) ?? 'https://'),
  ));

test('any text survives as a cookie, and leaves the others alone', () =>
  forAll(fc.string({ unit: 'grapheme', minLength: 1 }), (value) => {
    createCookies('_dm_').set('other', 'kept');
    createCookies('_dm_').set('name', value);
    assert.equal(['name', 'other'].map(createCookies('_dm_').get), [value, 'kept']);
  }));

test("a visitor's text goes into a string as it is", () =>
  forAll(textOf(['$&', '$1', '{name}', '{other}', 'a']), (name) => {
    assert.is(createTranslate({}, () => 'en')('key', '<{name}>', { name, other: 'x' }), `<${name}>`);
  }));

test('each selector of a list is confined once, before its pseudo-element', () => {
  const parts = ['.a', '.b\\,c', '.d\\(', '[e=",::)"]', '[f="\\""]', ':is(g, h)', ':not(:is(i, j), k)', ' > l'];
  const subject = textOf(parts, 4).map((text) => `p${text}`);
  const pseudoElement = fc.constantFrom('', '::before', '::part(m):hover', '::before::marker');
  return forAll(fc.array(fc.tuple(subject, pseudoElement), { minLength: 1, maxLength: 4 }), (list) => {
    const written = (between) => list.map((halves) => halves.join(between)).join(', ');
    assert.is(confineSelectors(written(''), '#n'), written(':where(#n,#n *)'));
  });
});

test.run();
