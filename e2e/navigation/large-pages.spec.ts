// On a slow phone a large page goes inert, and comes back, a piece at a time. The visitor must never notice.
import { offerPage, pageWithPopup, popupLink } from '../overlays/popup-pages';
import { drawerMarkup } from '../support/pages';
import { expect, link, PHONE, test } from '../support/test';

test.use(PHONE);

const ROW = `<div>${`<p>${'<b>Glaze</b> '.repeat(9)}</p>`.repeat(10)}</div>`;
const HALF = ROW.repeat(3);
const content = `${HALF}<div>${ROW}${popupLink('offer')}<input id="name"><p id="owners" inert>Sold</p></div>${HALF}`;
const shell = drawerMarkup({ inside: '<a href="#name" id="write">Write</a>' });
const script = `addEventListener('click', (event) => event.target.id === 'write' && document.querySelector('#name').focus())`;

const inertIds = (page) => page.locator('[inert]').evaluateAll((all) => all.map(({ id }) => id));
const AT_REST = ['hamburger-drawer', 'owners'];

test.beforeEach(async ({ page, visit }) => {
  // By this clock all work is slow, however fast the machine.
  await page.addInitScript(() => {
    let time = 0;
    performance.now = () => (time += 5);
  });
  await visit({ 'index.html': pageWithPopup({ content, shell, script }), 'offer/index.html': offerPage() });
});

async function openDrawer(page) {
  await page.locator('.layout-drawer-hamburger').tap();
  await expect(page.locator('#dmFirstContainer')).toHaveAttribute('inert');
}

/** Runs in the page. Closes the drawer, does `next` in the same task, and says whether the field could be used then. */
function dismissThen(next) {
  const canWrite = () => !document.querySelector('#name').closest('[inert]');
  document.querySelector('.layout-drawer-overlay').click();
  const before = canWrite();
  document.body.dispatchEvent(new Event(next));
  return [before, canWrite()];
}

test("it wakes by itself after the drawer, or at the next input, and the owner's inert element stays so", async ({
  page,
}) => {
  await openDrawer(page);
  await page.keyboard.press('Escape');
  await expect(page.locator('.layout-drawer-hamburger')).toBeFocused();
  await expect.poll(() => inertIds(page)).toEqual(AT_REST);

  for (const input of ['keydown', 'pointerdown']) {
    await openDrawer(page);
    expect(await page.evaluate(dismissThen, input)).toEqual([false, true]);
    expect(await inertIds(page)).toEqual(AT_REST);
  }
});

test("after a link in the drawer, an owner's script can focus a field at once", async ({ page }) => {
  await openDrawer(page);
  await link(page, 'Write').tap();
  await expect(page.locator('#name')).toBeFocused();
});

test('a popup that opens by itself while the page wakes takes the focus', async ({ page }) => {
  await page.evaluate(() => porchlight.open('popup', { name: 'offer' }).then(() => porchlight.close('popup')));
  await openDrawer(page);
  const hasFocus = await page.evaluate(async () => {
    document.querySelector('.layout-drawer-overlay').click();
    return (await porchlight.open('popup', { content: '#owners' })).contains(document.activeElement);
  });
  expect(hasFocus).toBe(true);
});

test("a popup gives the focus back to its link, and an owner's `onClose` can move it", async ({ page }) => {
  async function closeOnceInert() {
    await expect(page.locator('.dmRespRowsWrapper').first()).toHaveAttribute('inert');
    await page.keyboard.press('Escape');
  }
  await link(page, 'offer').tap();
  await closeOnceInert();
  await expect(link(page, 'offer')).toBeFocused();
  await expect.poll(() => inertIds(page)).toEqual(AT_REST);

  await page.evaluate(() => {
    porchlight.open('popup', { name: 'offer', onClose: () => document.querySelector('#name').focus() });
  });
  await closeOnceInert();
  await expect(page.locator('#name')).toBeFocused();
});
