import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { readCsv } from '../../../host/features/listings/collections/read-csv';

const test = suite('collections from CSV');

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
  'a named separator': 'sep=|\nName|Price|Code|Fired|Sold\nMug, blue|24.5|0123|2025/03/14|true\nUrn|1250|77|2025/11/02',
};

for (const [name, text] of Object.entries(SAVED_AS)) test(`reads ${name}`, () => assert.equal(readCsv(text), ROWS));

test('keeps words among numbers, and a table of one column', () => {
  const prices = readCsv('Name;Price\nA;1,5\nB;on request\nC;(2)').map(({ Price }) => Price);
  assert.equal(prices, [1.5, 'on request', -2]);
  assert.equal(readCsv('Name\nMug\nUrn'), [{ Name: 'Mug' }, { Name: 'Urn' }]);
});

test('names the cause where it would have to guess', () => {
  assert.throws(() => readCsv('A;B\nx;1.234'), /"1.234" in column "B" may have a decimal mark/);
  assert.throws(() => readCsv('A;B\nx;1.5\ny;1,5'), /column "B" has both 1.5 and 1,5/);
  assert.throws(() => readCsv('A,B\nx,01/02/2025'), /"01\/02\/2025" in column "B".*YYYY-MM-DD/);
  assert.throws(() => readCsv('A,A\nx,y'), /two columns named "A"/);
  assert.throws(() => readCsv('A,B\nx,y\nx,y,z'), /row 3 has "z"/);
  assert.throws(() => readCsv('A,B\nx,"y\nz,z'), /row 2: Quoted field unterminated/);
});

test.run();
