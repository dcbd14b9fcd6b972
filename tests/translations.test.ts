import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { builtInLanguageOf, TRANSLATIONS } from '../translations';

const test = suite('translations');

/** A call of `text`, or a line in one of the host's tables. The English is a literal, or a name that holds one. */
const USE =
  /(?:\btext\(\s*'([\w-]+\.[\w-]+)',|^ {2}'((?:form|mail|notFound)\.\w+)':)\s*(?:'([^']*)'|"([^"]*)"|(\w+))/gm;
/** Its fallback is the owner's own label, which a translation would replace. */
const OWNERS_TEXT = ['reviews.more'];

const placeholdersOf = (text) => (text.match(/{\w+}/g) ?? []).sort().join();

const english = new Map();
for (const file of globSync('{adapters,core,host,widgets}/**/*.{ts,tsx}')) {
  const source = readFileSync(file, 'utf8');
  for (const [, called, listed, single, double, name] of source.matchAll(USE)) {
    const named = name && new RegExp(`\\b${name} =\\s*'([^']*)'`).exec(source)?.[1];
    english.set(called ?? listed, single ?? double ?? named ?? '');
  }
}
for (const key of OWNERS_TEXT) english.delete(key);

for (const [language, strings] of Object.entries(TRANSLATIONS)) {
  test(`${language} has every string of the code, no other, and the same placeholders`, () => {
    assert.equal(Object.keys(strings).sort(), [...english.keys()].sort());
    for (const [key, text] of english) assert.is(placeholdersOf(strings[key]), placeholdersOf(text), key);
  });
}

test('a language is known by any of its tags', () => {
  const tags = ['pt-BR', 'ES_mx', 'iw', 'en-GB', 'vi', 'constructor'];
  assert.equal(tags.map(builtInLanguageOf), ['pt', 'es', 'he', undefined, undefined, undefined]);
});

test.run();
