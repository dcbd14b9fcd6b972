import { build } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { contentsOf, newOutFolder } from '../build/support';
import { HOSTS } from '../support/hosts';
import { publishedPage } from '../support/pages';
import { expect, link, test } from '../support/test';

const GREEN = 'h1 { color: rgb(0, 128, 0) }';
const named = (name, content = '', head = '') => publishedPage({ content: `<h1>${name}</h1>${content}`, head });
const sheet = (href) => `<link rel="stylesheet" href="${href}">`;
const expectStyled = (page) => expect(page.locator('h1')).toHaveCSS('color', 'rgb(0, 128, 0)');

for (const [way, publish] of Object.entries(HOSTS)) {
  test(`${way}: what lies beside an export's page is found from its clean URL`, async ({ page, host, standIn }) => {
    const files = {
      'Pages/desktop/home/index.html': named('Home', '<a href="../blog/index.html">Blog</a>', sheet('own.css')),
      'Pages/desktop/home/own.css': GREEN,
      'Pages/desktop/blog/index.html': named('Blog', '<a href="./post.html">Read</a>'),
      'Pages/desktop/blog/post.html': named('Post', '<a href="next">Next</a>'),
      'Pages/desktop/blog/next.html': named('Next post', '<a href="../../tablet/home/">Start</a>'),
    };
    await page.goto(await publish({ host, standIn }, files));
    await expectStyled(page);
    for (const [name, heading] of Object.entries({ Blog: 'Blog', Read: 'Post', Next: 'Next post', Start: 'Home' })) {
      await link(page, name).click();
      await expect(page.getByRole('heading')).toHaveText(heading);
    }
  });

  test(`${way}: a file with a query in its name is found, and has its type`, async ({ page, host, standIn }) => {
    const SAVED = [
      ['a.css?v=3.1', 'a.css?v=3.1'],
      ['b.css%3Fv=3.css', 'b.css?v=3.css'],
      ['c.css?v=3', 'c.css@v=3'],
      ['d.css?v=a%20b/c', 'd.css?v=a b%2Fc'],
      ['e.css?v=3', 'e.css?v=3.css'],
    ];
    const pageFor = (href, at) => named(`Page ${at}`, `<a href="index.html?p=${at + 1}">Next</a>`, sheet(href));
    const files = SAVED.flatMap(([href, name], at) => [
      [name, GREEN],
      [at ? `index.html?p=${at}` : 'index.html', pageFor(href, at)],
    ]);
    await page.goto(await publish({ host, standIn }, Object.fromEntries(files)));
    for (const at of SAVED.keys()) {
      if (at) await link(page, 'Next').click();
      await expect(page.getByRole('heading')).toHaveText(`Page ${at}`);
      await expectStyled(page);
    }
  });
}

test("a language's link works from a page that was opened under its own language's name", async ({ page, host }) => {
  const { url } = await host({
    'Pages/de/desktop/home/index.html': named('Start'),
    'Pages/de/desktop/kurse/index.html': named('Kurse', '<a href="../en/classes/">English</a>'),
    'Pages/en/desktop/classes/index.html': named('Classes'),
  });
  await page.goto(`${url}/de/kurse/`);
  await link(page, 'English').click();
  await expect(page.getByRole('heading')).toHaveText('Classes');
  await expect(page).toHaveURL(`${url}/en/classes/`);
});

test("a link in another case, or under the site's folder name, is served and built", async ({ host, request }) => {
  const folder = folderWith({
    'bakery/index.html': named('Home', '<a href="/bakery/about">About</a>', sheet('Styles/Site.css')),
    'bakery/about.html': named('About'),
    'bakery/styles/site.css': GREEN,
    'bakery/porchlight.config.json': {},
  });
  const { url } = await host(`${folder}/bakery`);
  const paths = ['/bakery/about', '/Styles/Site.css', '/other/about', '/bakery/Porchlight.config.json'];
  const statuses = await Promise.all(paths.map(async (path) => (await request.get(url + path)).status()));
  expect(statuses).toEqual([200, 200, 404, 404]);

  const out = newOutFolder();
  await build({ site: `${folder}/bakery`, out });
  expect(contentsOf(out)['index.html']).toMatch(/href="styles\/site\.css".*href="\.\/about\.html"/s);
});

test("a site's own 404 page is sent at any depth, but not for a picture", async ({ page, host, request }) => {
  for (const files of [
    { 'index.html': named('Home'), '404.html': named('Gone', '', sheet('site.css')) },
    {
      'Pages/desktop/home/index.html': named('Home'),
      'Pages/desktop/404/index.html': named('Gone', '', sheet('../../../site.css')),
    },
  ]) {
    const { url } = await host({ ...files, 'site.css': GREEN });
    expect((await page.goto(`${url}/a/b/c/d/old-offer`)).status()).toBe(404);
    await expect(page.getByRole('heading')).toHaveText('Gone');
    await expectStyled(page);
    const picture = await request.get(`${url}/gone.png`);
    expect([picture.status(), await picture.text()]).toEqual([404, '404 Not Found']);
  }
});
