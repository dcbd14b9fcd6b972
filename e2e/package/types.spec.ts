import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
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
  const configs = samples('json').filter(({ page }) => !page.endsWith('budgets.md'));
  const settings = configs.map(({ text }) => {
    const written = JSON.stringify(browserSettings(configSchema.parse(JSON.parse(text))));
    return ['ts', `export const settings: import('porchlight').Settings = ${written};`];
  });
  const files = [...scripts, ...settings].map(([lang, text], index) => [`${index}.${lang}`, text]);
  const tsconfig = {
    extends: path.resolve('examples/tsconfig.json'),
    compilerOptions: { checkJs: true, noImplicitAny: false, moduleDetection: 'force', skipLibCheck: true },
  };
  const app = folderWith({
    ...Object.fromEntries(files),
    'globals.ts': "import 'porchlight';",
    'package.json': { type: 'module' },
    'tsconfig.json': tsconfig,
  });
  mkdirSync(`${app}/node_modules`);
  symlinkSync(path.resolve('.'), `${app}/node_modules/porchlight`);
  for (const scope of ['@types', '@preact'])
    symlinkSync(path.resolve('node_modules', scope), `${app}/node_modules/${scope}`);
  expectToCompile(app);
});
