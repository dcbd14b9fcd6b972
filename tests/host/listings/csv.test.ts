import iconv from 'iconv-lite';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { findRows, pageOf } from '../../../adapters/platform/collection-query';
import { renderRows, shownTextFor } from '../../../adapters/platform/row-template';
import { decodeCsv, readCsv } from '../../../host/features/listings/collections/read-csv';

const test = suite('collections from CSV');

const read = (text, warn = assert.unreachable) => readCsv(text, warn);
const valuesIn = (text) => read(text).map(({ data, parsed }) => ({ ...data, ...parsed }));
const column = (cells, warn?) => read(['Name;X', ...cells.map((cell) => `row;${cell}`)].join('\n'), warn);
const shown = (rows) => rows.map((row) => renderRows('{{X}}', [row]));
const sorted = (rows, direction = 'asc') => shown(findRows(rows, { filters: [], sortBy: { field: 'X', direction } }));
const where = (rows, operator, value) => shown(findRows(rows, { filters: [{ field: 'X', operator, value }] }));

const ROWS = [
  { Name: 'Mug, blue', Price: 24.5, Code: '0123', Fired: '2025-03-14', Sold: true },
  { Name: 'Urn', Price: 1250, Code: '77', Fired: '2025-11-02' },
];

const SAVED_AS = {
  clean: 'Name,Price,Code,Fired,Sold\n"Mug, blue",24.5,0123,2025-03-14,true\nUrn,1250,77,2025-11-02,\n',
  'a German sheet with a title, gaps and a total':
    'Preisliste;;;;\r\n;;;;\r\nName;Price;Code;Fired;Sold\r\nMug, blue;24,50 €;0123;14.03.2025;TRUE\r\n\r\nUrn;1.250,00 €;77;02.11.2025;\r\nTotal;1.274,50 €;;;\r\n',
  'an American sheet':
    'Stock list\nName,Price,Code,Fired,Sold\n"Mug, blue",$24.50,0123,3/14/2025,TRUE\nUrn,"$1,250",77,11/2/2025,',
  'a table copied with its code fence':
    '```csv\nName,Price,Code,Fired,Sold\n"Mug, blue",24.5,0123,2025-03-14,true\nUrn,1250,77,2025-11-02,\n```\n',
  'a named separator': 'sep=|\nName|Price|Code|Fired|Sold\nMug, blue|24.5|0123|2025/03/14|true\nUrn|1250|77|2025/11/02',
};

for (const [name, text] of Object.entries(SAVED_AS)) test(`reads ${name}`, () => assert.equal(valuesIn(text), ROWS));

test('keeps words among numbers, and a table of one column', () => {
  const prices = valuesIn('Name;Price\nA;1,5\nB;on request\nC;(2)').map(({ Price }) => Price);
  assert.equal(prices, [1.5, 'on request', -2]);
  assert.equal(valuesIn('Name\nMug\nUrn'), [{ Name: 'Mug' }, { Name: 'Urn' }]);
});

test('names the cause where it would have to guess', () => {
  assert.throws(() => read('A;B\nx;1.234'), /"1.234" in column "B" may have a decimal mark/);
  assert.throws(() => read('A;B\nx;1.5\ny;1,5'), /column "B" has both 1.5 and 1,5/);
  assert.throws(() => read('A,A\nx,y'), /two columns named "A"/);
  assert.throws(() => read('A,B\nx,y\nx,y,z'), /row 3 has "z"/);
  assert.throws(() => read('A,B\nx,"y\nz,z'), /row 2: Quoted field unterminated/);
});

test('what is shown is what was typed', () => {
  for (const cells of [
    ['612 345 678', '699 000 111'],
    ['1.10', '18.30', '1.9'],
    ['1.250,00 €', '(2)', '12,5 %'],
    ['14.03.25', 'TBC'],
    ['0123', '+44 20', '1E+3'],
  ]) {
    assert.equal(shown(column(cells)), cells);
    assert.equal(
      column(cells).map(({ data }) => `${data.X}`),
      cells,
    );
  }
  assert.equal(column(['30', '9.5']), [{ data: { Name: 'row', X: 30 } }, { data: { Name: 'row', X: 9.5 } }]);
  assert.is(renderRows('{{X:2}}', column(['9,5'])), '9.50');
});

test('typed numbers and dates sort as such, with words last in both directions', () => {
  for (const cells of [
    ['(2)', '9,25 €', '9,5 €', '1.250,00 €'],
    ['31/12/99', '14/03/25', '02/11/25', '01/01/26'],
    ['12/31/2024', '3/14/2025 9:00 AM', '3/14/2025 1:00 PM', '11/2/2025'],
    ['30. 1. 2025', '2. 11. 2025'],
    ['09.11.24', '01.02.25'],
    ['30-12-2024', '2025-01-15', '14-Mar-25', '2 April 2025', 'Aug 1, 2025'],
  ]) {
    const rows = column(['TBC', ...cells.toReversed()]);
    assert.equal(sorted(rows), [...cells, 'TBC']);
    assert.equal(sorted(rows, 'desc'), [...cells.toReversed(), 'TBC']);
  }
});

test('filters take a value as it is typed or as it is meant', () => {
  const prices = column(['1,10', '18,30', 'on request']);
  assert.equal(where(prices, 'BTWN', [2, 20]), ['18,30']);
  for (const value of [1.1, '1,10']) assert.equal(where(prices, 'EQ', value), ['1,10']);
  assert.equal(where(prices, 'NE', 1.1), ['18,30', 'on request']);
  assert.equal(where(column(['14.03.25', '02.11.25', 'TBC']), 'GT', '2025-06-01'), ['02.11.25']);
  const { values } = pageOf('a', prices, { filters: [], fields: ['X'], page: { pageSize: 1, pageNumber: 0 } });
  assert.equal(values, [{ data: { X: '1,10' }, parsed: { X: 1.1 } }]);
});

test('dates whose order is unclear are shown, and the log says why they sort as text', () => {
  for (const [cells, cause] of [
    [['01/02/2025', 'TBC'], /"01\/02\/2025" in column "X" may start with the day or the month.*YYYY-MM-DD/],
    [['01/02/25'], /may start with the day or the month/],
    [['14/03/25', '03/14/25'], /both orders/],
  ]) {
    const warnings = [];
    assert.equal(
      column(cells, (line) => warnings.push(line)),
      cells.map((X) => ({ data: { Name: 'row', X } })),
    );
    assert.match(warnings.join(), cause);
  }
});

test('an encoding is marked, named or refused, and never guessed', () => {
  const SAMPLES = { 'windows-1252': '£5', 'windows-1250': 'Łódź', 'windows-1251': 'Москва', shift_jis: '東京' };
  for (const [encoding, word] of Object.entries(SAMPLES)) {
    const text = `Town\r\n${word}`;
    assert.is(decodeCsv(iconv.encode(text, encoding), encoding), text);
    assert.throws(
      () => decodeCsv(iconv.encode(text, encoding), 'utf-8'),
      /line 2 is not in the encoding utf-8.*csvEncoding/,
    );
    for (const marked of ['utf-8', 'utf-16le', 'utf-16be']) {
      assert.is(decodeCsv(iconv.encode(text, marked, { addBOM: true }), encoding), text);
    }
  }
});

test('a search takes words in any order, over what is shown', () => {
  const rows = read('X,Glaze,Price,Note,Picture\nVase,Iron,120,spare,/a.svg\nCafé bowl,Iron,28.5,,/b.svg');
  const template = shownTextFor('<li><img src="{{Picture}}"><h3>{{X}}</h3><p>{{Glaze}} glaze, £{{Price:2}}</p></li>');
  const found = (search, textOf?) => shown(findRows(rows, { filters: [], search }, textOf)).join();
  for (const textOf of [template, undefined]) {
    const searches = ['iron vase', ' 120', 'svg', 'BOWL cafe', 'iron urn', 'h3'];
    assert.equal(
      searches.map((search) => found(search, textOf)),
      ['Vase', 'Vase', '', 'Café bowl', '', ''],
    );
  }
  assert.equal([found('glaze £28.50', template), found('spare', template), found('spare')], ['Café bowl', '', 'Vase']);
});

test.run();
