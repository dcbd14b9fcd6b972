import path from 'node:path';
import { build } from 'esbuild';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { chunkFile } from '../../core/helpers/chunk-file';
import { hashChunks } from '../../tools/build/chunk-hashes';
import { findModules } from '../../tools/build/manifests';
import { helpersFromEntry } from '../../tools/build/shared-modules';
import { folderWith } from '../support/folders';

const test = suite('the build');

const widget = (folder, manifest, index = 'index.ts') => ({
  [`widgets/${folder}/manifest.ts`]: `export default ${JSON.stringify({ kind: 'widget', ...manifest })};`,
  [`widgets/${folder}/${index}`]: '',
});
const projectWith = (files) => folderWith({ 'package.json': { type: 'module' }, ...files });
const refusalOf = (files) => findModules(projectWith(files)).catch(({ message }) => message);

test('a widget is found by its manifest, under the name that it gives, in start order', async () => {
  const modules = await findModules(
    projectWith({
      ...widget('a/one', { name: 'unordered' }, 'index.tsx'),
      ...widget('b/two', { name: 'second', order: 100 }),
      ...widget('c/three', { name: 'first', order: 20 }),
    }),
  );
  assert.equal(
    modules.map(({ name, source, isReact }) => [name, source, isReact]),
    [
      ['first', 'widgets/c/three/index.ts', false],
      ['second', 'widgets/b/two/index.ts', false],
      ['unordered', 'widgets/a/one/index.tsx', true],
    ],
  );
});

test('a name used twice, and a manifest with no code, are refused by path', async () => {
  assert.match(await refusalOf({ ...widget('a/x', { name: 'x' }), ...widget('b/y', { name: 'x' }) }), /both named x/);
  assert.match(await refusalOf(widget('a/x', { name: 'x' }, 'main.ts')), 'widgets/a/x/manifest.ts has no index');
});

test("only the core's own helpers are taken from the entry", async () => {
  const folder = folderWith({
    'dom.ts': 'export const all = "mine";',
    'helpers/create.ts': 'export const create = 2;',
  });
  const core = path.relative(folder, 'core/helpers/scope');
  const contents = `export { all } from './dom'; export { create } from './helpers/create'; export { onAbort } from '${core}';`;
  const { metafile } = await build({
    stdin: { contents, resolveDir: folder },
    plugins: [helpersFromEntry],
    bundle: true,
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs).map((input) => path.basename(input));
  assert.equal(inputs.sort(), ['<stdin>', 'create.ts', 'dom.ts', 'shared-helpers:helpers']);
});

test('a library keeps its file name until its own code changes', () => {
  const filesOf = (drawer, hls) => {
    const hashes = hashChunks(new Map(Object.entries({ drawer, hls })));
    return ['drawer', 'hls'].map((name) => chunkFile(name, hashes));
  };
  const [released, next, later] = [filesOf('a', 'b'), filesOf('new', 'b'), filesOf('new', 'new')];
  assert.is.not(next[0], released[0]);
  assert.is(next[1], released[1]);
  assert.is.not(later[1], next[1]);
});

test.run();
