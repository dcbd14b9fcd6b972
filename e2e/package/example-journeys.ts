// examples/pottery as visitors meet it.
import { afterNextPaint, expect, expectAccessible, holdRequests } from '../support/test';

const SKETCH = { name: 'sketch.svg', mimeType: 'image/svg+xml', buffer: Buffer.from('<svg/>') };

const boxes = () =>
  [...document.querySelectorAll('header,main :is(h1,h2,img,video,input,.map),footer')]
    .filter((element) => !element.closest('.porchlight-map,[hidden]'))
    .map((element) => Object.values(element.getBoundingClientRect().toJSON()).map(Math.round).join());

/** Opens a page, and requires that hydration moves nothing. */
async function open(page, url) {
  const release = await holdRequests(page, /assets\/index-.*\.js/);
  await page.goto(url, { waitUntil: 'commit' });
  await expect(page.getByRole('contentinfo')).toBeVisible();
  await afterNextPaint(page);
  const served = await page.evaluate(boxes);
  release();
  await expect(page.locator('body > * > .porchlight-drawer[inert]')).toBeAttached();
  await afterNextPaint(page);
  expect(await page.evaluate(boxes)).toEqual(served);
}

async function home(page, url) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  await open(page, url);
  await expectAccessible(page);

  await button('Menu').press('Enter');
  await expect(page.getByRole('dialog', { name: 'Menu' })).toBeFocused();
  for (const name of ['×', 'Home', 'Classes', 'Visit', '×']) {
    await page.keyboard.press('Tab');
    await expect(page.locator(':focus')).toHaveText(name);
  }
  await expectAccessible(page, '.porchlight-drawer');
  await page.keyboard.press('Escape');
  await expect(button('Menu')).toBeFocused();

  await button('Pause slides').press('Enter');
  await button('Slide 1 of 3').press('Enter');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('heading', { name: 'Seconds on Saturdays' })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('banner')).toHaveAttribute('data-scrolled');

  const picture = (number) => page.getByRole('link', { name: `firing ${number}` });
  await picture(2).press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Firing 2');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('dialog')).toContainText('Firing 3');
  await page.keyboard.press('Escape');
  await expect(picture(2)).toBeFocused();

  await page.locator('video').press('Space');
  await page.waitForFunction(() => document.querySelector('video').currentTime > 0);
  await page.getByRole('link', { name: 'Back to top' }).press('Enter');
  await page.waitForFunction(() => !scrollY);
}

async function classes(page, url) {
  await open(page, `${url}/classes`);
  await page.getByRole('tab', { name: 'Taster' }).press('ArrowRight');
  await page.getByRole('button', { name: 'What should I wear?' }).press('Space');
  await expect(page.getByText('Clay washes out')).toBeVisible();
  await expectAccessible(page);

  const opener = page.getByRole('button', { name: 'Ask for a place' });
  const dialog = page.getByRole('dialog', { name: 'Ask for a place' });
  await opener.press('Enter');
  await dialog.getByLabel('Name').press('Enter');
  await expect(dialog.getByRole('alert')).toHaveCount(2);
  expect(await dialog.locator('.data').evaluate((slot) => slot.scrollHeight - slot.clientHeight)).toBe(0);
  await expectAccessible(page, '#dmPopup');
  await page.keyboard.type('Test visitor');
  await page.keyboard.press('Tab');
  await page.keyboard.type('visitor@example.com\n');
  await expect(dialog.getByText('next free date')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
}

async function fillEnquiry(page, message) {
  await page.getByLabel('Name').fill('Test visitor');
  await page.getByLabel('Email').fill('visitor@example.com');
  await page.getByLabel('Message').fill(message);
}

async function visit(page, url) {
  await open(page, `${url}/visit`);
  await page.getByRole('button', { name: 'Wren Lane Pottery' }).press('Enter');
  await expect(page.getByRole('link', { name: 'Open in Google Maps' })).toBeVisible();
  await fillEnquiry(page, 'A teapot, please');
  await page.getByLabel('A sketch').setInputFiles(SKETCH);
  await expect(page.getByText('Attached: sketch.svg')).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByText('584 characters left')).toBeVisible();
  await expect(page.getByText('Attached: sketch.svg')).toBeVisible();
  await page.getByRole('button', { name: 'Send' }).press('Enter');
  await expect(page.getByText('Your message was sent')).toBeFocused();
}

async function withoutScripts(page, url) {
  await page.goto(`${url}/classes`);
  await expect(page.getByText('Clay washes out')).toBeVisible();
  await expect(page.getByText('Pinch pots')).toBeVisible();
  await page.getByRole('link', { name: 'Visit' }).click();
  await fillEnquiry(page, 'No scripts here');
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page.locator('body')).toContainText('Thank you');
}

export async function walkExample(url, page, browser) {
  const complaints = [];
  page.on('console', (message) => /error|warning/.test(message.type()) && complaints.push(message.text()));
  page.setDefaultTimeout(30_000);
  await page.setViewportSize({ width: 390, height: 800 });
  for (const journey of [home, classes, visit]) await journey(page, url);
  expect(complaints).toEqual([]);

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await withoutScripts(plain, url);
  await plain.close();
}
