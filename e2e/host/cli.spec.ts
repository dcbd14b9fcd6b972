import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { folderWith } from '../../tests/support/folders';
import { expect, test } from '../support/test';

const PAGE = { 'index.html': '<h1>Hello</h1>' };
const withConfig = (config) => folderWith({ ...PAGE, 'porchlight.config.json': config });

function expectRefusal(args, message) {
  const { status, stderr } = spawnSync(process.execPath, ['dist/cli.js', ...args], {
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect(stderr).toMatch(/^porchlight: .+\n$/);
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
}

test('serve says where it listens, on loopback, and stops cleanly', async ({ request }) => {
  const child = spawn(process.execPath, [
    'dist/cli.js',
    'serve',
    folderWith(PAGE),
    '--port',
    '0',
    '--data',
    folderWith(),
  ]);
  try {
    const [, url] = /^Listening on (http:\/\/127\.0\.0\.1:[1-9]\d*)\n$/.exec(String(await once(child.stdout, 'data')));
    expect(await (await request.get(url)).text()).toContain('<h1>Hello</h1>');
  } finally {
    child.kill();
  }
  expect(await once(child, 'exit')).toEqual([0, null]);
});

const MISTAKES = {
  'a missing folder': [() => ['serve', 'no-such-folder'], /no-such-folder does not exist/],
  'a folder with no pages': [() => ['serve', folderWith({ 'notes.txt': '' })], /holds no HTML pages/],
  'a wrong config key': [() => ['serve', withConfig({ rendrer: 'lite' })], /unknown key "rendrer".*renderer/],
  'a wrong config value': [() => ['serve', withConfig({ renderer: 'vue' })], /renderer: .*"lite"/],
  'a config that is not JSON': [() => ['serve', withConfig('{\n"a": }')], /is not valid JSON/],
  'a port that is not a number': [() => ['serve', folderWith(PAGE), '--port', '80a'], /--port takes/],
  'an unknown option': [() => ['serve', '--prot', '1'], /--prot/],
  'an unknown command': [() => ['srve'], /Unknown command "srve"/],
};

for (const [mistake, [args, message]] of Object.entries(MISTAKES)) {
  test(`${mistake} gets one clear line`, () => expectRefusal(args(), message));
}

test('a port in use gets one clear line', async ({ host }) => {
  const { port } = new URL((await host(PAGE)).url);
  expectRefusal(['serve', folderWith(PAGE), '--port', port, '--data', folderWith()], `Port ${port} is already in use`);
});
