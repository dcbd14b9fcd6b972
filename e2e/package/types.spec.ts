import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { browserSettings, configSchema } from '../../host/config/schema';
import { folderWith } from '../../tests/support/folders';
import { samples } from '../../tests/support/manual';

function expectToCompile(project) {
  test.slow();
  expect(existsSync('dist/index.d.ts'), 'the types are built, as by `npm run build`').toBe(true);
  const { stdout, status } = spawnSync('node_modules/.bin/tsc', ['-p', project], { encoding: 'utf8' });
  expect(stdout).toBe('');
  expect(status).toBe(0);
}

test('the published types accept the example, and refuse misuse', () => {
  expectToCompile('e2e/package/tsconfig.misuse.json');
});

test("the manual's scripts and settings compile for a user", () => {
  const scripts = samples('js', 'ts', 'tsx').map(({ lang, text }) => [lang, text]);
  const settings = samples('json').map(({ text }) => {
    const written = JSON.stringify(browserSettings(configSchema.parse(JSON.parse(text))));
    return ['ts', `export const settings: import('porchlight').Settings = ${written};`];
  });
  const files = [...scripts, ...settings].map(([lang, text], index) => [`${index}.${lang}`, text]);
  const paths = {
    porchlight: [path.resolve('dist/index.d.ts')],
    'porchlight/*': [path.resolve('dist/*.d.ts')],
    '*': [path.resolve('node_modules/@types/*')],
  };
  const tsconfig = {
    extends: path.resolve('examples/tsconfig.json'),
    compilerOptions: { paths, checkJs: true, noImplicitAny: false, moduleDetection: 'force', skipLibCheck: true },
  };
  expectToCompile(
    folderWith({
      ...Object.fromEntries(files),
      'globals.ts': "import 'porchlight';",
      'package.json': { type: 'module' },
      'tsconfig.json': tsconfig,
    }),
  );
});
