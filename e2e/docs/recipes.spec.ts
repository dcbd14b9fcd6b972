// The manual's shell commands, taken from the Markdown and run.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { serve } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { samples } from '../../tests/support/manual';
import { zipWith } from '../build/support';
import { BASIC_FIELDS, FILE_CONTROL, field, formPage } from '../forms/markup';
import { attachFile, ENQUIRY, expectSent, readInbox, SKETCH, sendEnquiry } from '../forms/support';
import { drawerMarkup, publishedPage } from '../support/pages';
import { expect, test } from '../support/test';

const CLI = `'${process.execPath}' '${path.resolve('dist/cli.js')}'`;
const shell = async (script, cwd) => (await promisify(execFile)('sh', ['-ec', script], { cwd })).stdout;
const recipeWith = (word) => samples('sh').find(({ text }) => text.includes(word)).text;

async function sampleProject() {
  const project = folderWith({
    'export/index.html': formPage(),
    'site/index.html': '<h1>Hello</h1>',
    'old-sitemap.xml': '<urlset><url><loc>https://www.example.com/</loc></url></urlset>',
    'data/.keep': '',
    'sites.json': { sites: JSON.parse(samples('json sites')[0].text).sites.slice(0, 1) },
  });
  cpSync(await zipWith({ 'index.html': formPage() }), `${project}/export.zip`);
  return project;
}

function commandsOf(name) {
  const lines = samples('sh').flatMap(({ text }) => text.split('\n'));
  const asked = lines.flatMap((line) => /^(?:porchlight|node dist\/cli\.js) ([^#]*[^#\s])/.exec(line)?.[1] ?? []);
  const commands = new Set(asked.filter((command) => command.startsWith(`${name} `)));
  expect(commands.size, `samples of ${name}`).toBeGreaterThan(0);
  return commands;
}

async function serveBriefly(command, cwd) {
  // Of two ports, the last one counts.
  const host = spawn('sh', ['-c', `exec ${CLI} ${command} --port 0`], { cwd });
  const stopped = once(host, 'exit');
  const [first] = await Promise.race([once(host.stdout, 'data'), once(host.stderr, 'data')]);
  host.kill();
  await stopped;
  expect(String(first), command).toContain('Listening on');
}

test('the check commands succeed', async () => {
  const project = await sampleProject();
  for (const command of commandsOf('check')) await shell(`${CLI} ${command}`, project);
});

for (const command of commandsOf('build')) {
  test(`${command} succeeds`, async () => {
    const project = await sampleProject();
    await shell(`${CLI} ${command}`, project);
    expect(existsSync(`${project}/public/index.html`)).toBe(true);
  });
}

test('the serve commands succeed, and so do those that read their data', async () => {
  const project = await sampleProject();
  for (const command of commandsOf('serve')) await serveBriefly(command, project);
  for (const command of [...commandsOf('inbox'), ...commandsOf('vitals')]) await shell(`${CLI} ${command}`, project);
});

test('the tags for a CDN start the runtime, and refuse an entry that was changed', async ({ page, standIn }) => {
  let addition = '';
  const cdn = await standIn(({ url }, response) => {
    response.writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' });
    response.end(readFileSync(`dist/browser/${path.basename(url)}`, 'utf8') + addition);
  });
  const hash = await shell(recipeWith('openssl'));
  const [head, bodyEnd] = samples('html cdn')[0]
    .text.replace('https://cdn.example', cdn)
    .replace('HASH', hash)
    .replace(/\/\*.*\*\//, () => readFileSync('dist/browser/head.js', 'utf8'))
    .split(/(?=<!-- after)/);
  const html = publishedPage({ head, bodyEnd, shell: drawerMarkup() });
  const site = await standIn((_, response) => response.setHeader('content-type', 'text/html').end(html));

  await page.goto(site);
  await page.locator('.layout-drawer-hamburger').click();
  await expect(page.locator('.layout-drawer')).toHaveAttribute('open');

  addition = '\n';
  await page.reload();
  expect(await page.evaluate(() => typeof porchlight)).toBe('undefined');
});

test('a backup of a running host restores its enquiries and their files', async ({ page, visit }) => {
  const fields = BASIC_FIELDS + field(4, 'Sketch', FILE_CONTROL);
  const { folder, data } = await visit(formPage({ fields }));
  await attachFile(page);
  await sendEnquiry(page);
  await expectSent(page);

  const project = folderWith();
  symlinkSync(data, `${project}/data`);
  await shell(recipeWith('backup').replace('porchlight', CLI), project);

  const backup = `${project}/backup`;
  expect(readInbox(backup)).toMatchObject([{ answers: ENQUIRY }]);
  const [upload] = readdirSync(`${data}/uploads`);
  const restored = await serve({ site: folder, port: 0, data: backup });
  const file = await fetch(`${restored.url}/_porchlight/uploads/${upload}`).then((reply) => reply.text());
  await restored.close();
  expect(file).toBe(`${SKETCH.buffer}`);
});
