import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { typeColumns } from '../../host/features/listings/collections/column-types';
import { isoDatesOf } from '../../host/features/listings/collections/dates';
import { readCsv } from '../../host/features/listings/collections/read-csv';
import { forAll, textOf, unlessRefused } from './support';

const ignore = () => {};
const fieldsIn = (text) => readCsv(text, ignore).map(({ data, parsed }) => ({ ...data, ...parsed }));

const test = suite('properties of spreadsheets');
const delimiter = fc.constantFrom(',', ';', '\t', '|');

test('text comes back as it was saved, whatever the delimiter, quoting and line ends', () => {
  const cellOf = (characters) => textOf([...characters], 6).map((text) => `x${text}x`);
  const cell = cellOf('a é,;|\t"');
  const rows = fc.array(fc.record({ Name: cell, Glaze: cell, Notes: cellOf('a "\n') }), { minLength: 1, maxLength: 5 });
  const lineEnd = fc.constantFrom('unix', 'windows');
  return forAll(rows, delimiter, lineEnd, fc.boolean(), (records, delimiter, record_delimiter, quoted) => {
    const saved = stringify(records, { header: true, delimiter, record_delimiter, quoted, quoted_match: '\n' });
    assert.equal(fieldsIn(saved), structuredClone(records));
  });
});

test('any file is read or refused with a reason, and holds no number that JSON would lose', () =>
  forAll(textOf([...'a,;"\n\r1.-€ ', '\n', 'e+999', '1/2/2024', 'sep=', 'Total', '__proto__'], 20), (source) => {
    const records = unlessRefused(() => fieldsIn(`Price\n${source}`)) ?? [];
    return records.flatMap(Object.values).every((value) => typeof value !== 'number' || Number.isFinite(value));
  }));

test('prices in any local format are read exactly', () => {
  const cents = fc.array(fc.integer({ min: -1e9, max: 1e9 }), { minLength: 1, maxLength: 4 });
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'sv-SE', 'nl-NL', 'pt-PT');
  const style = fc.constantFrom({}, { style: 'currency', currency: 'GBP', currencyDisplay: 'narrowSymbol' });
  return forAll(cents, locale, style, delimiter, (amounts, locale, style, delimiter) => {
    const prices = amounts.map((amount) => amount / 100);
    const cells = prices.map((price) => price.toLocaleString(locale, { minimumFractionDigits: 2, ...style }));
    assert.equal(typeColumns([{ name: 'Price', cells }], delimiter, assert.unreachable), [prices]);
  });
});

test('dates in any local order are read exactly, or reported', () => {
  const day = fc.date({ min: new Date('1900-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });
  const locale = fc.constantFrom('en-US', 'en-GB', 'de-DE', 'ja-JP');
  return forAll(fc.array(day, { minLength: 1, maxLength: 4 }), locale, (days, locale) => {
    const cells = days.map((each) => each.toLocaleDateString(locale, { timeZone: 'UTC' }));
    const expected = days.map((each) => each.toISOString().slice(0, 10));
    let isReported = false;
    const dates = isoDatesOf('Fired', cells, () => (isReported = true));
    assert.equal(dates, isReported ? [] : expected);
  });
});

test('what only looks like a date, such as a part number, is never made into one', () => {
  const part = fc.integer({ min: 0, max: 40 });
  const cell = fc.tuple(part, part, fc.constantFrom('.', '/')).chain(([a, b, mark]) => {
    return fc.constantFrom([a, b, 2024].join(mark), [2024, a, b].join(mark), [2024, a, 2025].join(mark));
  });
  return forAll(fc.array(cell, { minLength: 1, maxLength: 3 }), (cells) =>
    isoDatesOf('Code', cells, ignore).every((read) => !read || new Date(read).toJSON()?.startsWith(read)),
  );
});

test.run();
