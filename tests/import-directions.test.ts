import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { folderWith } from './support/folders';

const test = suite('import directions');

const REFUSED = [
  ['core', '../widgets/shared/press'],
  ['core', 'react'],
  ['adapters/page', '../../core/runtime'],
  ['adapters/page', '../../widgets/shared/press'],
  ['widgets/navigation/drawer', '../../../core/state/site'],
  ['widgets/navigation/drawer', '../../overlays/notification-bar/options'],
  ['entries', '../host/errors'],
  ['host', '../core/runtime'],
];
const ALLOWED = [
  ['widgets/navigation/drawer', '../../../core/helpers/dom'],
  ['widgets/navigation/drawer', '../../../adapters/react'],
  ['host', '../generated/catalog'],
];

test('the linter refuses exactly the imports that run the wrong way', () => {
  const cases = [...REFUSED, ...ALLOWED].map(([folder, source], index) => [
    `${folder}/case-${index}.ts`,
    `export * from '${source}';`,
  ]);
  const { vcs: _, ...config } = JSON.parse(readFileSync('biome.json', 'utf8'));
  const cwd = folderWith({ ...Object.fromEntries(cases), 'biome.json': config });
  const { stdout } = spawnSync(path.resolve('node_modules/.bin/biome'), ['lint', '--reporter=github'], {
    cwd,
    encoding: 'utf8',
  });
  const refused = [...stdout.matchAll(/noRestrictedImports.*?case-(\d+)/g)].map(([, index]) => Number(index));
  assert.equal(
    refused.sort((a, b) => a - b),
    [...REFUSED.keys()],
  );
});

test.run();
