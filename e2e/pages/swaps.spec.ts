import {
  afterNextPaint,
  chunkUrl,
  expect,
  holdRequests,
  link,
  recordRequests,
  scrollOf,
  scrollPage,
  test,
  widgetsSettled,
} from '../support/test';
import { heading, markDocument, NAV, swappable, swapTo, TALL, wasReloaded } from './site';

const SITE = {
  'index.html': swappable('home', `<a href="/about/#team">Meet us</a>${TALL}`, {
    head: '<link rel="stylesheet" href="all.css"><link rel="stylesheet" href="home.css"><meta name="description" content="First">',
    shell: `${NAV}<a href="other.html">Relative</a>`,
  }),
  'about/index.html': swappable(
    'about',
    // On a full load this script runs before the runtime's tag.
    `<script>window.aliasInScript = window.porchlight?.$page.get().alias</script>${TALL}<h2 id="team">Team</h2>${TALL}`,
    {
      head: '<link rel="stylesheet" href="../all.css"><link rel="stylesheet" href="own.css"><meta name="description" content="Second">',
      parameters: { pageType: 'BLOG' },
      shell: NAV.replace('dmDisplay_None', '').replace('</span>', 'Who we are</span>'),
      bodyEnd: '<script>window.customWidgetsFunctions = {}; customWidgetsFunctions["w~1"] = () => {}</script>',
    },
  ),
  'other.html': swappable('other'),
  'all.css': 'h1{color:rgb(1,1,1)}',
  'home.css': 'h1{font-size:11px}',
  'about/own.css': 'h1{color:rgb(2,2,2)}',
};

test('a link swaps the content, styles, details and selection, and says so', async ({ page, visit, logs }) => {
  const requests = recordRequests(page, /about\/\?/);
  const { url } = await visit(SITE);
  await markDocument(page);
  await page.evaluate(() => {
    window.heard = [];
    document.head.append(Object.assign(document.createElement('style'), { textContent: 'h1{font-weight:100}' }));
    for (const name of ['beforeAjax', 'afterAjax'])
      porchlight.events.on(name, ({ pageAlias, linkType, pageReady }) =>
        heard.push([name, document.querySelector('h1').textContent, pageAlias, linkType, pageReady]),
      );
  });
  await link(page, 'About').click();
  await expect(page).toHaveURL(`${url}/about/`);
  await expect
    .poll(() => page.evaluate(() => heard))
    .toEqual([
      ['beforeAjax', 'Page home', 'about', 1, false],
      ['afterAjax', 'Page about', 'about', 1, true],
    ]);
  expect(requests.map((request) => `${request.method()} ${request.url()}`)).toEqual([
    `GET ${url}/about/?dm_ajaxCall=true&porchlight_swap=true`,
  ]);
  await expect(heading(page)).toHaveCSS('color', 'rgb(2, 2, 2)');
  await expect(heading(page)).toHaveCSS('font-size', '32px');
  await expect(heading(page)).toHaveCSS('font-weight', '100');
  await expect(page).toHaveTitle('Test: about');
  await expect(page.locator('[aria-live=polite]')).toHaveText('Test: about');
  await expect(page.locator('.dmBody')).toBeFocused();
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', 'Second');
  await expect(page.locator('.dm-layout-sec:not(.dm-layout-home)')).toBeAttached();
  await expect(page.locator('.dmNavItemSelected[aria-current=page]')).toHaveText(['About']);
  await expect(page.locator('#innerBar')).toHaveText('Who we are', { useInnerText: true });
  expect(await page.evaluate(() => [aliasInScript, Parameters.pageType, Object.keys(customWidgetsFunctions)])).toEqual([
    'about',
    'BLOG',
    ['w~1'],
  ]);

  await link(page, 'Relative').click();
  await expect(heading(page)).toHaveText('Page other');
  await expect(page.locator('.dmNavItemSelected')).toHaveCount(0);
  await link(page, 'Home').click();
  await expect(heading(page)).toHaveCSS('font-size', '11px');
  await expect(page.locator('#innerBar')).toBeHidden();
  await expect(page.locator('.dmNavItemSelected')).toHaveText(['Home']);
  expect([await wasReloaded(page), logs]).toEqual([false, []]);
});

test('Back and Forward restore each place, from the page cache and after a full load', async ({ page, visit }) => {
  const requests = recordRequests(page, /dm_ajaxCall/);
  const { url } = await visit({ ...SITE, 'away.html': '<title>Away</title>' });
  await scrollPage(page, 700);
  await swapTo(page, '/about/#team');
  await expect(page.locator('#team')).toBeInViewport();
  await expect(page.locator('#team')).toBeFocused();
  await scrollPage(page, 5000);
  await afterNextPaint(page);
  await page.goBack();
  await expect(heading(page)).toHaveText('Page home');
  await expect.poll(() => scrollOf(page)).toBe(700);
  await page.goForward();
  await expect(heading(page)).toHaveText('Page about');
  await expect.poll(() => scrollOf(page)).toBe(5000);
  expect(requests).toHaveLength(2);

  await page.goto(`${url}/away.html`);
  await page.goBack();
  await widgetsSettled(page);
  await page.goBack();
  await expect(heading(page)).toHaveText('Page home');
  await expect.poll(() => scrollOf(page)).toBe(700);
});

test('the newest click wins, the loader lingers a second, and Back closes the drawer', async ({ page, visit }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await visit({ ...SITE, 'index.html': swappable('home') });
  await page.clock.pauseAt(Date.now() + 600_000);
  const release = await holdRequests(page, /about\/\?/);
  const loader = page.locator('.porchlight-loader');
  await link(page, 'About').dispatchEvent('click');
  await expect(loader).toBeAttached();
  await swapTo(page, '/other.html');
  await page.clock.runFor(999);
  await expect(loader).toBeAttached();
  await page.clock.runFor(1);
  await expect(loader).not.toBeAttached();
  await page.clock.resume();
  const arrival = page.waitForEvent('requestfinished', (request) => request.url().includes('about/?'));
  release();
  await arrival;
  await afterNextPaint(page);
  await expect(heading(page)).toHaveText('Page other');

  await page.locator('.layout-drawer-hamburger').click();
  await expect(page.locator('.layout-drawer')).toHaveAttribute('open');
  await page.goBack();
  await expect(heading(page)).toHaveText('Page home');
  await expect(page.locator('.layout-drawer')).not.toHaveAttribute('open');
});

test('the cache keeps ten pages', async ({ page, visit }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(SITE);
  for (let n = 0; n <= 10; n++) await swapTo(page, `/other.html?n=${n}`);
  const requests = recordRequests(page, /dm_ajaxCall/);
  for (const n of [1, 0]) await swapTo(page, `/other.html?n=${n}`);
  expect(requests.map((request) => new URL(request.url()).searchParams.get('n'))).toEqual(['0']);
});

test('links that are not plain page links are left to the browser', async ({ page, visit }) => {
  const skipped = [
    'href="javascript:void 0"',
    'href="/other.html" data-disable-ajax-navigation="true"',
    'href="/other.html" target="_blank"',
    'href="/other.html" download',
    'href="/menu.pdf"',
    'href="mailto:a@example.test"',
    'href="https://example.test/"',
  ];
  const links = [...skipped, 'href="/other.html"'].map((attributes) => `<a class="try" ${attributes}>x</a>`);
  const vetoed = '<a id="vetoed" href="/about/" onclick="return false">x</a>';
  const requests = recordRequests(page, /about\/\?/);
  await visit({ ...SITE, 'index.html': swappable('home', vetoed + links.join('')) });
  // Until the router has come, clicks are held and played again, out of this test's order.
  await heading(page).hover();
  await widgetsSettled(page);
  const taken = await page.evaluate(() => {
    const prevented = [];
    document.querySelector('#vetoed').click();
    addEventListener('click', (event) => {
      prevented.push(event.defaultPrevented);
      event.preventDefault();
    });
    const candidates = [...document.querySelectorAll('.try')];
    candidates.at(-1).dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, ctrlKey: true }));
    for (const candidate of candidates) candidate.click();
    return prevented;
  });
  expect(taken).toEqual([false, ...skipped.map(() => false), true]);
  await expect(heading(page)).toHaveText('Page other');
  expect(requests).toEqual([]);
});

test('a missing page, another language and a site that forbids swaps load in full', async ({ page, visit, logs }) => {
  const links = '<a href="/fr.html">French</a> <a href="/lost">Lost</a> <a href="/about">Redirected</a>';
  const french = swappable('fr', '', { html: 'lang="fr"', parameters: { AllowAjax: false } });
  const { url } = await visit({ ...SITE, 'index.html': swappable('home', links), 'fr.html': french });
  await markDocument(page);
  await link(page, 'Redirected').click();
  await expect(page).toHaveURL(`${url}/about/`);
  await swapTo(page, '/');
  expect(await wasReloaded(page)).toBe(false);

  const lazyCode = recordRequests(
    page,
    new RegExp(['router', 'analytics', 'telemetry'].map((name) => chunkUrl(name).source).join('|')),
  );
  await link(page, 'French').click();
  await expect(heading(page)).toHaveText('Page fr');
  await widgetsSettled(page);
  expect([await wasReloaded(page), lazyCode]).toEqual([true, []]);

  await page.goto(url);
  await widgetsSettled(page);
  await link(page, 'Lost').click();
  await expect(page).toHaveURL(`${url}/lost`);
  expect(logs).toEqual([`[porchlight] router: loading ${url}/lost in full: status 404`]);
});

test("a platform's JSON replaces the style slots and parameters, or redirects", async ({ page, host, standIn }) => {
  const cdn = await host(SITE);
  const asked = [];
  const replies = {
    '/about/': {
      content: '<div id="dm_content"><h1>From JSON</h1></div>',
      css: 'h1{color:rgb(3,3,3)}',
      cssLink: '/about.css',
      isHomePage: false,
      title: 'About us',
      parameters: { pageType: 'STORE' },
    },
    '/moved': { url_redirect: '/there' },
  };
  const platform = await standIn((request, response) => {
    const { pathname, search } = new URL(request.url, 'http://host');
    if (pathname === '/about.css') return response.setHeader('content-type', 'text/css').end('h1{font-weight:100}');
    if (search) {
      asked.push(`${request.method} ${request.url}`);
      return response.end(JSON.stringify(replies[pathname]));
    }
    const head = '<style id="pagestyle">h1{font-size:11px}</style>';
    const bodyEnd = `<script src="${cdn.url}/_porchlight/porchlight.js"></script>`;
    response.setHeader('content-type', 'text/html').end(swappable('home', '', { head, bodyEnd }));
  });
  await page.goto(platform);
  await swapTo(page, '/about/');
  await expect(page.locator('.dm-layout-sec .dmBody h1')).toHaveText('From JSON');
  await expect(page.locator('#innerBar:not(.dmDisplay_None)')).toHaveText('About us');
  await expect(heading(page)).toHaveCSS('color', 'rgb(3, 3, 3)');
  await expect(heading(page)).toHaveCSS('font-weight', '100');
  await expect(heading(page)).toHaveCSS('font-size', '32px');
  expect(await page.evaluate(() => [porchlight.$page.get().alias, Parameters.pageType])).toEqual(['about', 'STORE']);
  await page.evaluate(() => void porchlight.navigate('/moved'));
  await expect(page).toHaveURL(`${platform}/there`);
  expect(asked).toEqual(['GET /about/?dm_ajaxCall=true', 'GET /moved?dm_ajaxCall=true']);
});

test('the host cuts a page down for a swap, and for nothing else', async ({ host }) => {
  const { url } = await host(SITE);
  const read = async (path) => (await fetch(url + path)).text();
  const cut = await read('/about/?dm_ajaxCall=true&porchlight_swap=true');
  expect(cut).toMatch(/<title>Test: about.*own\.css.*Page about/s);
  expect(cut).not.toMatch(/unifiednav|porchlight\.js/);
  expect(await read('/about/?dm_ajaxCall=true')).toContain('unifiednav');
  expect(await read('/all.css?porchlight_swap=true')).toBe(SITE['all.css']);
});

test('the three apps open by name and close by cleaning', async ({ page, visit }) => {
  await visit({ ...SITE, 'index.html': swappable('home', '', { parameters: { AllowAjax: false } }) });
  const steps = await page.evaluate(async () => {
    const seen = [];
    const mount = (_, { signal }) => {
      seen.push('mounted');
      signal.onabort = () => seen.push('unmounted');
    };
    porchlight.defineWidget({ name: 'late', selector: '.late', when: 'ready', mount });
    await porchlight.ready;
    const element = document.querySelector('h1');
    await porchlight.open('element-transition', { element, update: () => element.classList.add('late') });
    seen.push(element.style.viewTransitionName);
    porchlight.close('element-transition');
    seen.push(element.style.viewTransitionName);
    await porchlight.open('widgets');
    porchlight.close('widgets');
    await porchlight.open('router');
    return seen;
  });
  expect(steps).toEqual(['porchlight-element', '', 'mounted', 'unmounted']);
  await markDocument(page);
  await swapTo(page, '/about/');
  expect(await wasReloaded(page)).toBe(false);
  await page.evaluate(() => porchlight.close('router'));
  await link(page, 'Home').click();
  await expect(heading(page)).toHaveText('Page home');
  expect(await wasReloaded(page)).toBe(true);
});

test('a page with a video player is let go after a swap and after a popup', async ({ page, visit }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit({ ...SITE, 'film.html': swappable('film', '<video src="/film.mp4" preload="none" controls></video>') });
  const session = await page.context().newCDPSession(page);
  async function showFilm() {
    for (const address of ['/film.html', '/other.html']) await swapTo(page, address);
    await page.evaluate(() => porchlight.open('popup', { url: '/film.html' }).then(() => porchlight.close('popup')));
  }
  async function countDocuments() {
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Memory.getDOMCounters')).documents;
  }
  await showFilm();
  const before = await countDocuments();
  for (let round = 0; round < 4; round++) await showFilm();
  await expect.poll(countDocuments).toBeLessThanOrEqual(before);
});
