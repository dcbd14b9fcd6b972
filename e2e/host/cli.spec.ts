import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { folderWith } from '../../tests/support/folders';
import { expect, test } from '../support/test';

const PAGE = { 'index.html': '<h1>Hello</h1>' };
const withConfig = (config) => folderWith({ ...PAGE, 'porchlight.config.json': config });

const run = (...args) => spawnSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8', timeout: 30_000 });

function expectRefusal(args, message) {
  const { status, stderr } = run(...args);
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

const FLAGS = {
  serve: '--sites --port --host --log --optimize --no-optimize --data --config',
  build: '--out --public-url --keep-chunks --optimize --no-optimize --cache --verify --report --browser --config',
  check: '--fail-on --old-urls --json --config',
  localize: '--out --google-fonts --also --partial --timeout --max-megabytes --mirror --data --config',
  inbox: '--data --site --since --csv --files --delete --retry',
  'test-mail': '--to --config --secrets',
  push: '--title --body --url --data --site',
  backup: '--out --data --site',
  'move-data': '--data --site',
  'hand-over': '--data --site',
  budget:
    '--budgets --update --raise --json --html --markdown --page --all-pages --device --baseline --optimize --no-optimize --offline --browser --config',
  vitals: '--data --site --days --json --html',
};

for (const [command, flags] of Object.entries(FLAGS)) {
  test(`${command} has its own help, which a mistake points to`, () => {
    const { status, stdout } = run(command, '--help');
    expect(stdout).toContain(`Usage: porchlight ${command} `);
    expect(stdout.match(/(?<=^ {2})--[\w-]+/gm).join(' ')).toBe(flags);
    expect(status).toBe(0);
    expectRefusal([command, '--nonsense'], new RegExp(`'--nonsense'.*porchlight ${command} --help`));
  });
}

test('alone or with -h it lists the commands, and --version gives the version', () => {
  for (const { status, stdout } of [run(), run('-h')]) {
    expect([status, stdout.match(/(?<=^ {2})[a-z][a-z-]+/gm)]).toEqual([0, Object.keys(FLAGS)]);
  }
  expect(run('--version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
});

const MISTAKES = {
  'no site': [() => ['check'], /missing required argument 'site'/],
  'a name with spaces and no quotes': [() => ['check', 'my', 'site'], /too many arguments.*quote/],
  'an empty --out': [() => ['build', folderWith(PAGE), '--out', ''], /Say where to write/],
  'an option in the place of a value': [() => ['push', '--title', 'Hi', '--body', '--url'], /--body needs a value/],
  'an option without its value': [() => ['inbox', '--data'], /--data.*missing/],
  'a date that does not exist': [() => ['inbox', '--since', '2026-02-30'], /--since takes year-month-day/],
  'a name in the place of a number': [() => ['inbox', '--delete', 'all'], /submission's number/],
  'erasing by date': [() => ['inbox', '--delete', '1', '--since', '2026-01-01'], /cannot be used with/],
  'a test mail with no server': [() => ['test-mail', folderWith(PAGE)], /No config with a mail key/],
  'auto-replies with no server': [() => ['serve', withConfig({ inbox: { autoReply: true } })], /needs the mail key/],
  'an unknown device': [() => ['budget', folderWith(PAGE), '--device', 'watch'], /phone and desktop, not "watch"/],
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
