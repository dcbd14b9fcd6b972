// The package as a user gets it: packed, and installed outside the checkout on a machine with no compiler.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { budget } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { samples } from '../../tests/support/manual';
import { quickLaunchOptions } from '../../tools/chromium';
import { formPage } from '../forms/markup';
import { ENQUIRY, expectSent, sendEnquiry } from '../forms/support';
import { expect, test } from '../support/test';
import { walkExample } from './example-journeys';

test.describe.configure({ timeout: 600_000 });

// What `npm test` tells its scripts about this checkout must not reach the user's npm.
const ownEnvironment = Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name));
const NO_COMPILER = { CC: 'no', CXX: 'no' };
const FEWER_REQUESTS = { npm_config_prefer_offline: 'true', npm_config_audit: 'false' };

const run = (command, args, { cwd = '.', env = {} } = {}) =>
  new Promise((resolve, reject) =>
    execFile(command, args, { cwd, env: { ...Object.fromEntries(ownEnvironment), ...env } }, (error, stdout) =>
      error ? reject(new Error(error.message + stdout)) : resolve(stdout),
    ),
  );

const tool = (name) => path.resolve('node_modules/.bin', name);

async function pack() {
  expect(existsSync('dist/index.d.ts'), 'the types are built, as by `npm run build`').toBe(true);
  const folder = folderWith();
  await run('npm', ['pack', '--ignore-scripts', '--pack-destination', folder]);
  return path.join(folder, readdirSync(folder)[0]);
}

const manualsGitInstall = () =>
  samples('sh')
    .find(({ text }) => text.includes('npm install git+'))
    .text.replace(/git\+\S+/, `'git+${pathToFileURL(process.cwd())}'`);

/** The user's own React and its types, without another download. */
function bringFromCheckout(app, names) {
  for (const name of names) cpSync(`node_modules/${name}`, `${app}/node_modules/${name}`, { recursive: true });
}

const PROGRAM = `import { defineWidget, getRuntime } from 'porchlight';
import { type Report, check } from 'porchlight/host';
import { useScroll } from 'porchlight/react';

const report: Report = await check({ site: 'site' });
console.log(JSON.stringify([typeof defineWidget, getRuntime(), typeof useScroll, report.pages]));

export function misuse() {
  // @ts-expect-error
  defineWidget({ name: 1 });
  // @ts-expect-error
  useScroll('far');
  // @ts-expect-error
  check({ site: 1 });
}`;

test('publint and attw find no fault in the tarball', async () => {
  const tarball = await pack();
  expect(await run(tool('publint'), ['run', tarball, '--strict'])).toContain('All good');
  const typesOnly = ['--profile', 'esm-only', '--no-definitely-typed', '--format', 'json'];
  const { analysis } = JSON.parse(
    await run(tool('attw'), [tarball, ...typesOnly, '--exclude-entrypoints', 'react.css']),
  );
  expect(analysis.types).toEqual({ kind: 'included' });
});

/** Starts a server, and gives `use` its address. */
async function whileServing(command, args, options, use) {
  const server = spawn(command, args, options);
  const stopped = once(server, 'exit');
  let log = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (log += text));
  try {
    await expect.poll(() => log, { timeout: 60_000 }).toContain('Listening on');
    await use(/Listening on (\S+)/.exec(log)[1]);
  } finally {
    server.kill();
    await stopped;
  }
}

test('once installed, it imports with its types, serves a site and runs the example', async ({ page, browser }, {
  config,
}) => {
  const app = folderWith({
    'package.json': { private: true, type: 'module' },
    'tsconfig.json': {
      compilerOptions: { strict: true, module: 'NodeNext', target: 'ES2022', types: [], skipDefaultLibCheck: true },
    },
    'program.ts': PROGRAM,
    'site/index.html': formPage(),
  });
  const porchlight = `${app}/node_modules/.bin/porchlight`;

  await test.step('the install brings no browser, no React and nothing to compile', async () => {
    const script = config.metadata.installsFromGit ? manualsGitInstall() : `npm install '${await pack()}'`;
    await run('sh', ['-ec', script], { cwd: app, env: { ...NO_COMPILER, ...FEWER_REQUESTS } });
    const heavy = /playwright|puppeteer|chromium|node-gyp|esbuild|typescript|\breact/;
    expect(readdirSync(`${app}/node_modules`).filter((name) => heavy.test(name))).toEqual([]);
    const { packages } = JSON.parse(readFileSync(`${app}/package-lock.json`, 'utf8'));
    expect(Object.keys(packages).filter((name) => packages[name].hasInstallScript)).toEqual([]);
    const notices = readFileSync(`${app}/node_modules/porchlight/dist/THIRD-PARTY-LICENSES.txt`, 'utf8');
    expect(notices).toMatch(/^leaflet\n=+\n\nBSD/m);
  });

  await test.step('the three exports compile and run', async () => {
    bringFromCheckout(app, ['react', 'react-dom', '@types/react', 'csstype']);
    await run(tool('tsc'), [], { cwd: app });
    const printed = await run(process.execPath, ['program.js'], { cwd: app });
    expect(JSON.parse(printed)).toEqual(['function', null, 'function', 1]);
  });

  await test.step('an enquiry arrives', async () => {
    await whileServing(porchlight, ['serve', 'site', '--port', '0'], { cwd: app }, async (url) => {
      await page.goto(url);
      await sendEnquiry(page);
      await expectSent(page);
    });
    expect(await run(porchlight, ['inbox'], { cwd: app })).toContain(ENQUIRY.Message);
  });

  const cwd = `${app}/pottery`;
  cpSync('examples/pottery', cwd, { recursive: true, filter: (file) => !/node_modules|dist|-data$/.test(file) });
  bringFromCheckout(app, ['scheduler', '@types/react-dom', '@preact/signals-react', 'use-sync-external-store']);

  async function withExample(NODE_ENV, use) {
    const env = {
      NODE_ENV,
      PORT: '0',
      PATH: `${path.resolve('node_modules/.bin')}${path.delimiter}${process.env.PATH}`,
    };
    await run('npm', ['run', 'build'], { cwd, env });
    await whileServing(process.execPath, ['server.js'], { cwd, env: { ...process.env, ...env } }, use);
  }

  // Only React's development build tells of every mismatch on hydration.
  await test.step('the example can be used by keyboard and with no scripts, and hydrates in silence', async () => {
    await run(tool('tsc'), [], { cwd });
    await withExample('development', (url) => walkExample(url, page, browser));
    const inbox = await run(porchlight, ['inbox'], { cwd });
    for (const words of ['A teapot, please', 'sketch.svg', 'Six weeks', 'No scripts here'])
      expect(inbox).toContain(words);
  });

  await test.step('the example scrolls within the budgets', () =>
    withExample('production', async (target) => {
      const { allPages } = JSON.parse(readFileSync('perf/budgets.json', 'utf8'));
      const limits = Object.entries(allPages).filter(([key]) => /Listeners|Layouts|Frame|AtRest/.test(key));
      const report = await budget({
        target,
        budgets: { allPages: Object.fromEntries(limits) },
        browser: quickLaunchOptions.executablePath,
      });
      expect(report.failures).toEqual([]);
      expect(report.pages.map(({ figures }) => figures.forcedLayouts)).toEqual([0, 0]);
    }));
});
