import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { build } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { contentsOf, newOutFolder, runCli } from '../build/support';
import { drawerMarkup, FAR_BELOW, publishedPage } from '../support/pages';
import { expect, test } from '../support/test';

// Each page is opened in a browser of the build's own, and one that differs is opened several times.
test.slow();

const SHEET = '<link rel="stylesheet" href="/site.css">';
const FONT = readFileSync('node_modules/@fontsource/open-sans/files/open-sans-latin-400-normal.woff');
const FACE = '@font-face{font-family:Text;src:url(text.woff)} body{font-family:Text}';
/** A phone's page is opened on one device, and not on three. */
const pageOf = (content, options) => publishedPage({ device: 'mobile', head: SHEET, content, ...options });

async function verified(files, options = {}) {
  const [out, report] = [newOutFolder(), `${folderWith()}/report.html`];
  const summary = await build({ site: folderWith(files), out, verify: true, cache: folderWith(), report, ...options });
  return { out, report, pages: Object.fromEntries(summary.verified.pages.map((page) => [page.path, page])) };
}

test('a page whose weight the styles step changes is built again without it, and reported', async ({ page }) => {
  // The step puts a `style` in the place of each `link`, which this rule can tell.
  const { out, report, pages } = await verified({
    'index.html': pageOf(`${SHEET}<p class="offer">Fine &lt;bread&gt;</p>`, { head: '' }),
    'other.html': pageOf('<p>Jam</p><link rel="stylesheet" href="gone.css">'),
    'site.css': `${FACE} link~.offer{font-weight:500}`,
    'text.woff': FONT,
  });
  expect(pages['other.html']).toMatchObject({ outcome: 'same', without: [] });
  expect(pages['index.html']).toMatchObject({
    outcome: 'rebuilt',
    without: ['styles'],
    differences: [{ device: 'mobile', state: 'page', aspect: 'font-weight', before: '500', after: '400' }],
  });
  const built = contentsOf(out);
  expect(built['index.html']).not.toContain('data-porchlight-sheet=');
  expect(built['index.html']).toContain('.woff2');
  expect(built['other.html']).toContain('data-porchlight-sheet=');
  expect(Object.keys(built).filter((name) => name.endsWith('.html'))).toEqual(['404.html', 'index.html', 'other.html']);

  await page.goto(pathToFileURL(report).href);
  await expect(page.locator('h1')).toHaveText('2 of 2 pages look the same; 1 built again');
  await expect(page.getByText('p.offer "Fine <bread>": font-weight went from 500 to 400')).toBeVisible();
  await expect(page.getByRole('row', { name: /gone\.css the file is missing/ })).toBeVisible();
  await expect(page.getByAltText('The page after').first()).toHaveJSProperty('naturalWidth', 390);
  const fontBytes = (side) => page.getByRole('row', { name: side }).first().locator('td').nth(3).textContent();
  expect(Number(await fontBytes('Before'))).toBeCloseTo(FONT.length / 1000, 0);
  expect(Number(await fontBytes('After'))).toBeLessThan(FONT.length / 1500);
});

test('a change is found in the open menu, in a popup, in pixels alone, and in a script that breaks unseen', async () => {
  const square = (colour) => `<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0h24v24H0z" fill="${colour}"/></svg>`;
  const { pages } = await verified({
    'menu.html': pageOf('', { shell: drawerMarkup() }),
    'popup.html': pageOf('<a href="offer.html" link_type="popup" popup_target="offer">Offer</a>'),
    'offer.html': pageOf('<p class="offer">Half price</p>', { alias: 'offer' }),
    'pixels.html': pageOf(`${FAR_BELOW}${SHEET}<div class="icon"></div>`),
    'error.html': pageOf('', { bodyEnd: '<script>self["dm" + "API"].getSiteName()</script>', head: '' }),
    'site.css': `:has(>head>link[href$="site.css"]) :is(.layout-drawer[open] a,#dmPopup .offer){color:teal}
      .icon{height:24px;background:url(red.svg)} link+.icon{background:url(blue.svg)}`,
    'red.svg': square('red'),
    'blue.svg': square('blue'),
  });
  const found = (path) => [pages[path].outcome, pages[path].differences[0]?.state, pages[path].differences[0]?.aspect];
  expect(found('menu.html')).toEqual(['rebuilt', 'menu', 'color']);
  expect(found('popup.html')).toEqual(['rebuilt', 'popup', 'color']);
  expect(found('pixels.html')).toEqual(['rebuilt', 'page', 'pixels']);
  expect(found('error.html')).toEqual(['rebuilt', 'page', 'error']);
  expect(pages['offer.html'].outcome).toBe('same');
});

test('motion, chance, clocks and lazy photographs are no difference, and no other host is asked', async ({
  standIn,
}) => {
  const asked = [];
  const elsewhere = await standIn((request, response) => {
    asked.push(request.url);
    response.end();
  });
  const noise = { type: 'gaussian', mean: 128, sigma: 60 };
  const photograph = await sharp({ create: { width: 90, height: 60, channels: 3, noise } })
    .resize(1800)
    .jpeg({ quality: 95 })
    .toBuffer();
  const content = `<p class="spins">New</p><p id="slide">0</p><p id="lucky"></p><p id="clock"></p>
    <img src="${elsewhere}/far.png" alt="">${FAR_BELOW}<img src="photo.jpg" loading="lazy" style="width:100%">
    <div style="height:200px;background:url(photo.jpg) center/cover"></div>
    <script>setInterval(() => slide.textContent++, 600); lucky.textContent = Math.random(); clock.textContent = Date.now();
    fetch('${elsewhere}/beacon').catch(() => {}); new WebSocket('${elsewhere.replace('http', 'ws')}')</script>`;
  const { pages } = await verified({
    'index.html': pageOf(content),
    'site.css': '@keyframes spin{to{transform:rotate(1turn)}} .spins{animation:spin 1s infinite;background:teal}',
    'photo.jpg': photograph,
  });
  expect(pages['index.html']).toMatchObject({ outcome: 'same', differences: [] });
  expect(asked).toEqual([]);
});

test('the command opens a responsive page on each device, and looks again only after a change', () => {
  const site = folderWith({
    'index.html': publishedPage({ content: `${SHEET}<p>Bread</p><script src="own.js"></script>` }),
    'site.css': '@media (800px<width<900px){link+.late{font-style:italic}}',
    'own.js': '',
  });
  const [out, cache, report] = [newOutFolder(), folderWith(), `${folderWith()}/reports/look.html`];
  const run = () => runCli('build', site, '--out', out, '--verify', '--cache', cache, '--report', report).stdout;
  expect(run()).toContain(`1 of 1 pages look the same. The report is ${report}`);
  for (const device of ['phone', 'tablet', 'desktop'])
    expect(readFileSync(report, 'utf8')).toContain(`on a ${device} at rest`);

  writeFileSync(`${site}/own.js`, "document.querySelector('p').className = 'late'");
  const second = run();
  expect(second).toContain('index.html: Built again without styles: on a tablet at rest, p.late "Bread": font-style');
  const built = contentsOf(out);
  expect(Object.keys(built).filter((name) => name.includes('assets/') && !name.endsWith('.porchlight.js'))).toEqual([]);
  expect(run()).toBe(second);
  expect(contentsOf(out)).toEqual(built);
});

test('options that cannot work are refused before anything is written', async () => {
  const [site, out] = [folderWith({ 'index.html': pageOf('') }), newOutFolder()];
  const options = { site, out, verify: true, cache: folderWith(), report: `${folderWith()}/report.html` };
  for (const [changes, message] of [
    [{ report: `${out}/report.html` }, 'would be published'],
    [{ report: `${site}/report.html` }, 'would be published'],
    [{ report: folderWith() }, 'it is a folder'],
    [{ optimize: false }, 'cannot go with --no-optimize'],
    [{ verify: false }, '--report goes with --verify'],
    [{ browser: `${site}/no-browser` }, 'Cannot start'],
  ])
    await expect(build({ ...options, ...changes })).rejects.toThrow(message);
  expect(existsSync(out)).toBe(false);
});
