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
  ['host/features/forms', '../../../core/runtime'],
  ['host/features/forms', '../../commands/serve/serve'],
  ['host/features/listings/blog', '../../calendar/events'],
  ['host/pages/upgrade', '../../server/refusal'],
  ['host/server', '../pages/html/query'],
  ['host/server', '../features/forms/routes'],
  ['host/site', '../pages/html/query'],
  ['host/site', '../../core/runtime'],
  ['host/mail', '../database/open'],
  ['host/config', '../site/files'],
  ['host/text', '../config/schema'],
];
const ALLOWED = [
  ['widgets/navigation/drawer', '../../../core/helpers/dom'],
  ['widgets/navigation/drawer', '../../../adapters/react'],
  ['host', '../generated/catalog'],
  ['host/commands/serve', '../../features/forms/routes'],
  ['host/features/forms', '../../config/forms'],
  ['host/features/forms', '../../../adapters/platform/forms'],
  ['host/site', '../config/schema'],
];

/** The numbers of the `case-N` files that break a rule. */
function refusedBy(rule, files) {
  const { vcs: _, ...config } = JSON.parse(readFileSync('biome.json', 'utf8'));
  const cwd = folderWith({ ...files, 'biome.json': config });
  const { stdout } = spawnSync(path.resolve('node_modules/.bin/biome'), ['lint', '--reporter=github'], {
    cwd,
    encoding: 'utf8',
  });
  const refused = [...stdout.matchAll(new RegExp(`${rule}.*?case-(\\d+)`, 'g'))];
  return refused.map(([, index]) => Number(index)).sort((a, b) => a - b);
}

test('the linter refuses exactly the imports that run the wrong way', () => {
  const cases = [...REFUSED, ...ALLOWED].map(([folder, source], index) => [
    `${folder}/case-${index}.ts`,
    `export * from '${source}';`,
  ]);
  assert.equal(refusedBy('noRestrictedImports', Object.fromEntries(cases)), [...REFUSED.keys()]);
});

test('the linter refuses a circle, even of types', () => {
  const files = {
    'host/case-0.ts': "import type { B } from './case-1'; export type A = B[];",
    'host/case-1.ts': "import type { A } from './case-0'; export type B = { a: A };",
  };
  assert.equal(refusedBy('noImportCycles', files), [0, 1]);
});

test.run();
