import { randomBytes } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { folderWith } from '../../tests/support/folders';
import { expect, expectAccessible, test } from '../support/test';
import { fileWith, pageWithWidget, runBudget } from './support';

// Each test starts a browser of its own, with several tabs.
test.describe.configure({ mode: 'default', timeout: 180_000 });

const onScroll = (code) => `addEventListener('scroll', function onScroll() { ${code} }, { signal });`;

test('each gate fails on its planted regression, and on no other page', async ({ page }) => {
  const site = folderWith({
    // Everything here looks like a fault, and is none.
    'index.html': pageWithWidget(`
      ${onScroll("team.style.width = scrollY + 'px'")}
      if (!window.once) addEventListener('resize', (window.once = () => {}));
      setTimeout(() => {}, 20000);
      let slides;
      new IntersectionObserver((entries) => {
        clearInterval(slides);
        if (entries.at(-1).isIntersecting) slides = setInterval(() => (team.style.height = team.offsetHeight + 1 + 'px'), 300);
      }).observe(document.body);`),
    'thrash.html': pageWithWidget(`for (let copy = 0; copy < 12; copy++) {
      ${onScroll("team.style.width = scrollY + copy + 'px'; window.height = team.offsetHeight")} }`),
    'restless.html': pageWithWidget(`
      addEventListener('resize', () => {});
      setInterval(function poll() {}, 1000);
      requestAnimationFrame(function spin() { requestAnimationFrame(spin) });
      ${onScroll('if (scrollY > 1000 && scrollY < 1400) for (let i = 0; i < 1e7; i++) window.sink = Math.sin(i)')}`),
  });
  const html = path.join(folderWith(), 'report.html');
  const budgets = fileWith({ pages: { '/': {}, '/thrash': {}, '/restless': {} } });
  const { status, stdout, stderr } = await runBudget([
    site,
    '--budgets',
    budgets,
    '--device=phone',
    '--json',
    '--html',
    html,
  ]);

  expect(stderr).toContain('Measured 3 of 3');
  const { failures, passed } = JSON.parse(stdout);
  const naming = (...causes) => expect.arrayContaining(causes.map((cause) => expect.stringMatching(cause)));
  expect(failures.map(({ subject, budget, causes }) => [subject, budget, causes])).toEqual([
    ['/thrash on a phone', 'forcedLayouts', naming(/^onScroll in \/thrash, line \d+: \d{3}$/)],
    ['/thrash on a phone', 'styleRecalcsPerFrame', naming(/^onScroll in \/thrash/)],
    ['/thrash on a phone', 'callbacksPerFrame', naming(/^onScroll in \/thrash/)],
    ['/restless on a phone', 'leakedListeners', naming(/^resize on the window, from \/restless, line \d+: 1$/)],
    ['/restless on a phone', 'longFrames', naming(/^onScroll in \/restless.* ms$/)],
    ['/restless on a phone', 'timersAtRest', naming(/^poll in \/restless/, /^spin in \/restless/)],
  ]);
  expect({ status, passed }).toEqual({ status: 2, passed: false });

  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.setContent(readFileSync(html, 'utf8'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('6 budgets are broken.');
  await expect(page.getByRole('row', { name: /^porchlight [\d,]+ Porchlight/ })).toBeVisible();
  const chart = page.getByRole('figure').filter({ hasText: '/restless' });
  await expect(chart.locator('rect')).toHaveCount(40);
  await expect(chart.locator('rect.long')).toHaveCount(failures[4].measured);
  expect(requests).toEqual([]);
  await expectAccessible(page);
});

test('a heavy import fails the bytes, the requests and their depth, and is named', async () => {
  const siteWith = (feature) =>
    folderWith({
      'index.html': pageWithWidget("await import('/feature.js')"),
      'feature.js': feature,
      'heavy.js': `import '/heavier.js'`,
      'heavier.js': `export default '${randomBytes(30_000).toString('base64')}'`,
    });
  const run = (site, allPages, ...args) =>
    runBudget([site, '--device=desktop', '--budgets', fileWith({ allPages: { scroll: false, ...allPages } }), ...args]);

  const before = await run(siteWith('export {}'), {}, '--json');
  expect(before.status).toBe(0);
  const { scriptBytes, requests, requestDepth } = JSON.parse(before.stdout).pages[0].figures;

  const limits = { scriptBytes, requests, requestDepth };
  const { status, stdout } = await run(siteWith("import '/heavy.js'"), limits, '--baseline', fileWith(before.stdout));
  expect(status).toBe(2);
  expect(stdout).toMatch(/^\/ +desktop +! [\d,]+ +[\d,]+ +! \d+ +! \d+ +0 +-/m);
  expect(stdout).toMatch(/scriptBytes is [\d,]+ B, which is 30,\d{3} B over .*\n +\/heavier\.js is new, at 30,\d{3} B/);
  expect(stdout).toContain(`requests is ${requests + 2}, which is 2 over its budget of ${requests}`);
  expect(stdout).toMatch(/requestDepth is \d.*(\n +round \d: .*)+\n +round \d: \/heavier\.js\n/);
});

test('at an address, counts what is fetched until idle, however slowly it comes', async ({ standIn }) => {
  let strayRequests = 0;
  const otherOrigin = await standIn((_, response) => response.end(void strayRequests++));
  const scripts = {
    '/jquery-3.7.1.min.js': '/* not counted */',
    '/first.js': `import '/slow.js'; setTimeout(() => import('/delayed.js'), 2500); setTimeout(() => import('/late.js'), 3500)`,
    '/slow.js': "import '/preloaded.js'; import '/third.js'",
    '/preloaded.js': 'export const preloaded = 1',
    '/unused.js': 'export const unused = 1',
    '/third.js': 'export const third = 1',
    '/delayed.js': 'export const delayed = 1',
  };
  const home = `<!doctype html><script src="/jquery-3.7.1.min.js"></script><script src="${otherOrigin}/tracker.js"></script>
    <link rel="modulepreload" href="/preloaded.js"><link rel="modulepreload" href="/unused.js">
    <script type="module" src="/first.js"></script><p>A page`;
  const url = await standIn(({ url }, response) => {
    const body = url === '/shop?page=2' ? home : scripts[url];
    response.writeHead(body ? 200 : 404, { 'content-type': body === home ? 'text/html' : 'text/javascript' });
    setTimeout(() => response.end(body), url === '/slow.js' ? 400 : 0);
  });

  const budgets = fileWith({ allPages: { scroll: false }, files: { '/first.js': 10 } });
  const { stdout } = await runBudget([`${url}/shop?page=2`, '--device=phone', '--json', '--budgets', budgets]);
  const { pages, failures } = JSON.parse(stdout);
  const [{ figures, scripts: fetched, warnings }] = pages;
  expect(Object.fromEntries(fetched.map(({ name, round }) => [name, round ?? 'on a timer']))).toEqual({
    '/jquery-3.7.1.min.js': 1,
    '/preloaded.js': 1,
    '/unused.js': 1,
    '/first.js': 1,
    '/slow.js': 2,
    '/third.js': 3,
    '/delayed.js': 'on a timer',
  });
  const scriptBytes = Object.values(scripts)
    .slice(1)
    .reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
  const allScriptBytes = scriptBytes + gzipSync(scripts['/jquery-3.7.1.min.js']).length;
  expect(figures).toMatchObject({
    scriptBytes,
    allScriptBytes,
    runtimeBytes: 0,
    requests: 6,
    requestDepth: 3,
    thirdPartyHosts: 1,
  });
  expect(failures).toMatchObject([{ subject: '/first.js', budget: 'gzipBytes', limit: 10 }]);
  expect(warnings).toEqual([expect.stringContaining('/tracker.js'), 'it does not load porchlight.js']);
  expect(strayRequests).toBe(0);
});

test('says in one line why it measured nothing', async () => {
  const site = folderWith({ 'index.html': '<p>A page' });

  // An installation with every package but Playwright.
  const installed = folderWith({ 'package.json': { type: 'module' } });
  cpSync('dist', path.join(installed, 'dist'), { recursive: true });
  mkdirSync(path.join(installed, 'node_modules'));
  for (const name of readdirSync('node_modules').filter((name) => !name.includes('playwright'))) {
    symlinkSync(path.resolve('node_modules', name), path.join(installed, 'node_modules', name));
  }

  const cases = [
    [/npm install --save-dev playwright-core.*playwright-core install/, [site], { cli: `${installed}/dist/cli.js` }],
    [/Cannot start .*no-browser.*playwright-core install/, [site, '--browser', path.join(site, 'no-browser')]],
    [/Cannot measure .*\/gone on a phone: the server answered 404/, [site, '--page=/gone', '--device=phone']],
    [/Cannot write the budgets/, [site, '--update', '--budgets', path.join(site, 'no-folder/budgets.json')]],
    [/Cannot write the report .* which is a folder/, [site, '--markdown', site]],
    [/Cannot write the report/, [site, '--html', path.join(site, 'no-folder/report.html')]],
  ];
  for (const [message, ...command] of cases) {
    const { status, stdout, stderr } = await runBudget(...command);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr.trim().split('\n').at(-1)).toMatch(message);
  }
});
