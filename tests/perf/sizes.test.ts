import { buildSync } from 'esbuild';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { formatFailure } from '../../host/commands/budget/format';
import { judgeFiles, judgePage } from '../../host/commands/budget/judge';
import { gzipSize } from '../../host/commands/budget/scripts';
import { formatChange, updateSizes } from '../../perf/recorded-sizes';
import { ceilingsOf, findBarredModules, findUnbuilt } from '../../perf/sizes';

const test = suite('size budgets');

function chunkOf(contents) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const modules = Object.entries(Object.values(metafile.outputs)[0].inputs).map(([name, input]) => [
    name,
    input.bytesInOutput,
  ]);
  return { name: 'cache', gzipBytes: gzipSize(outputFiles[0].contents), modules: Object.fromEntries(modules) };
}

const SOURCE = "export * from './core/helpers/cache';";
const light = chunkOf(SOURCE);
const heavy = chunkOf(`${SOURCE} export * from 'leaflet';`);
const baseline = { files: [light], pages: [{ path: '/', device: 'phone', scripts: [light] }] };
const limits = { cache: light.gzipBytes };

test('a chunk passes at its budget, and fails a byte past it', () => {
  assert.equal(judgeFiles([light], limits, baseline), []);
  const [{ excess, causes }] = judgeFiles([light], { cache: light.gzipBytes - 1 }, baseline);
  assert.is(excess, 1);
  assert.match(causes[0], /^core\/helpers\/cache\.ts is \d+ B$/);
});

test('a heavy import is named, with the budget and the excess', () => {
  const [failure] = judgeFiles([heavy], limits, baseline);
  assert.is(failure.excess, heavy.gzipBytes - light.gzipBytes);
  const [headline, cause] = formatFailure(failure);
  assert.match(headline, /cache: gzipBytes is [\d,]+ B, which is [\d,]+ B over its budget of \d+ B/);
  assert.match(cause, /node_modules\/leaflet\/\S+ is new, at [\d,]+ B/);
});

test('a page that it makes too heavy names the chunk, and the module in it', () => {
  const page = {
    ...baseline.pages[0],
    scripts: [{ ...heavy, owner: 'runtime' }],
    figures: { runtimeBytes: heavy.gzipBytes },
    limits: { runtimeBytes: light.gzipBytes },
  };
  const [{ causes }] = judgePage(page, [heavy], baseline);
  assert.match(causes.join('\n'), /^cache grew by [\d,]+ B\nin cache, \S*node_modules\/leaflet\/\S+ is new/);
});

test('a chunk gets the ceiling of its class, unless it has its own', () => {
  const chunks = [
    { name: 'plain', exports: ['default'], modules: { 'shared-helpers:helpers': 1 } },
    { name: 'island', exports: ['default'], modules: { 'shared-renderer:renderer': 1 } },
    { name: 'shared', exports: ['create'], modules: {} },
    { name: 'heavy', exports: ['drawMap'], modules: {} },
  ];
  const classes = { 'plain widget': 1, 'React widget': 2, service: 3 };
  assert.equal(ceilingsOf(chunks, classes, { heavy: 4 }), { plain: 1, island: 2, shared: 3, heavy: 4 });
  assert.throws(() => ceilingsOf(chunks, {}, {}), /"plain widget" needs a ceiling/);
});

test('a budget with nothing built fails', () => {
  assert.equal(findUnbuilt(['new', 'kept'], { old: 1, kept: 1 }), ['old has a budget but is not built']);
});

test('a change in size is printed with its sign', () => {
  const changes = [1000, 3000, 2500, undefined].map((recorded) => formatChange(2500, recorded));
  assert.equal(changes, ['+1,500', '-500', '', 'new']);
});

test('recording keeps what was not measured, and drops what is gone', () => {
  const sizes = updateSizes({ unmeasured: 1, grown: 1, gone: 1 }, { grown: 2, added: 3 }, (name) => name !== 'gone');
  assert.is(JSON.stringify(sizes), '{"added":3,"grown":2,"unmeasured":1}');
});

test('React and widget code stay out of the entry', () => {
  const barred = ['node_modules/react/index.js', 'widgets/navigation/drawer/index.ts'];
  const modules = Object.fromEntries([...barred, 'generated/catalog.ts', 'core/runtime.ts'].map((name) => [name, 1]));
  assert.equal(
    findBarredModules([{ name: 'porchlight', gzipBytes: 1, modules }]),
    barred.map((name) => `the entry must not contain ${name}`),
  );
});

test.run();
