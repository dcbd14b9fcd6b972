import { JOURNEYS, NARROW } from '../support/demo-journeys';
import { expect, startAllWidgets, test } from '../support/test';
import { demoConfig, demoFiles } from './support';

/** Style attributes are allowed because the builder's own markup is full of them. */
const policyWith = (nonce) =>
  `default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; style-src-attr 'unsafe-inline'; ` +
  "img-src 'self' data:; media-src 'self' blob:; connect-src 'self'; form-action 'self'; base-uri 'none'";

const PLACEHOLDER = 'NONCE-GOES-HERE';
const POPUP_EXTRAS = '<style>h1{order:7}</style><script>document.title = "ran"</script>';

/** The demo as an owner would prepare it: tags marked for a nonce, and no inline handlers. */
function markedDemo() {
  const files = demoFiles();
  files['what-to-bring.html'] = `${files['what-to-bring.html']}`.replace('</h1>', `$&${POPUP_EXTRAS}`);
  for (const name of Object.keys(files).filter((path) => path.endsWith('.html'))) {
    files[name] = `${files[name]}`
      .replace(/ on(click|error)="[^"]*"/g, '')
      .replace(/<(script|style|link rel="stylesheet")/g, `$& nonce="${PLACEHOLDER}"`);
  }
  return files;
}

test.use({ reducedMotion: 'reduce', viewport: NARROW });

test('under a strict policy with a nonce, nothing of ours is refused', async ({ page, host, logs }) => {
  test.setTimeout(180_000);
  const { url } = await host(markedDemo(), demoConfig({ renderer: 'react' }));
  // As a proxy would, this gives each response a nonce of its own.
  let responses = 0;
  await page.route(/\/[\w-]*(\?|$)/, async (route) => {
    const response = await route.fetch();
    const nonce = `n${++responses}`;
    const headers = {
      'content-type': response.headers()['content-type'],
      'content-security-policy': policyWith(nonce),
    };
    await route.fulfill({
      status: response.status(),
      headers,
      body: (await response.text()).replaceAll(PLACEHOLDER, nonce),
    });
  });
  const refused = [];
  await page.exposeFunction('reportRefusal', (refusal) => refused.push(refusal));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
      reportRefusal(`${location.pathname}: ${effectiveDirective} ${blockedURI} from ${sourceFile}`),
    ),
  );
  async function open(path) {
    await page.goto(url + path);
    await startAllWidgets(page);
  }

  for (const { path, viewport, walk } of Object.values(JOURNEYS)) {
    // The older menus add nothing but styles, as the drawer does.
    if (viewport || path.startsWith('/menu-')) continue;
    await open(path);
    await walk({ page, press: (control, key = 'Enter') => control.press(key), check() {} });
  }

  // A custom widget, on the jQuery that the upgrader adds.
  await open('/glaze-mixer');
  await page.getByRole('slider', { name: 'Iron' }).fill('7');
  await expect(page.getByText('70 g')).toBeVisible();

  await open('/studio');
  await page.evaluate(() => porchlight.load('hls').then(() => {}));
  expect({ refused, logs }).toEqual({ refused: [], logs: [] });

  // A popup's own style and script come with the nonce of another response.
  await open('/classes');
  await page.getByRole('link', { name: 'What to bring' }).click();
  await expect(page.locator('#dmPopup h1')).toHaveCSS('order', '7');
  await expect(page).toHaveTitle('ran');

  // The policy is in force.
  await page.evaluate(() => document.head.append(Object.assign(document.createElement('script'), { src: '/no.js' })));
  await expect.poll(() => refused.join()).toContain('/no.js');
});
