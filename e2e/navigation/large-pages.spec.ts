// On a slow phone a large page goes inert, and comes back, a piece at a time.
import { slider } from '../media/markup';
import { offerPage, pageWithPopup, popupLink } from '../overlays/popup-pages';
import { drawerMarkup, FAR_BELOW } from '../support/pages';
import { expect, link, mounted, PHONE, test } from '../support/test';

test.use(PHONE);

const ROW = `<div>${`<p>${'<b>Glaze</b> '.repeat(9)}</p>`.repeat(10)}</div>`;
const HALF = ROW.repeat(3);
const FIELDS = `<p>${popupLink('offer')}<input id="name"><b id="owners" inert>Sold</b></p>`;
const content = `${slider("{'isAutoPlay':false,'isFade':true}", 12)}${HALF}<div>${ROW}${FIELDS}</div>${HALF}`;
const shell = drawerMarkup({ inside: '<a href="#name" id="write">Write</a>' });
const script = `addEventListener('click', (event) => event.target.id === 'write' && document.querySelector('#name').focus())`;

const inertIds = (page) => page.locator('[inert]:not(.slides>li)').evaluateAll((all) => all.map(({ id }) => id));
const AT_REST = ['hamburger-drawer', 'owners'];

test.beforeEach(async ({ page, visit }) => {
  // By this clock all work is slow, however fast the machine.
  await page.addInitScript(() => {
    let time = 0;
    performance.now = () => (time += 5);
  });
  await visit({ 'index.html': pageWithPopup({ content, shell, script }), 'offer/index.html': offerPage() });
  await mounted(page, 'image-slider');
});

async function openDrawer(page) {
  await page.locator('.layout-drawer-hamburger').tap();
  await expect(page.locator('.layout-drawer')).toHaveAttribute('open');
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

test('what is on screen wakes first, and a slider keeps the say over its slides', async ({ page }) => {
  await page.evaluate(() => {
    window.record = [];
    const observer = new MutationObserver(() => record.push('a slide changed'));
    for (const slide of document.querySelectorAll('.slides>li'))
      observer.observe(slide, { attributeFilter: ['inert'] });
  });
  await openDrawer(page);
  const awakeAtFirst = await page.evaluate(async () => {
    document.querySelector('.layout-drawer-overlay').click();
    await new Promise((changed) =>
      new MutationObserver(changed).observe(document.querySelector('#dmFirstContainer'), { attributes: true }),
    );
    return ['.flex-active-slide', '#name'].filter((selector) => !document.querySelector(selector).closest('[inert]'));
  });
  expect(awakeAtFirst).toEqual(['.flex-active-slide']);
  await expect.poll(() => inertIds(page)).toEqual(AT_REST);
  expect(await page.evaluate(() => record)).toEqual([]);
});

test("an owner's script can focus a field as the drawer closes, by a link or by Escape", async ({ page }) => {
  await openDrawer(page);
  await link(page, 'Write').tap();
  await expect(page.locator('#name')).toBeFocused();

  await page.evaluate(() =>
    addEventListener('drawer-toggled', ({ detail }) => detail.open || document.querySelector('#name').focus()),
  );
  await openDrawer(page);
  await page.keyboard.press('Escape');
  await expect(page.locator('#name')).toBeFocused();
  await expect.poll(() => page.evaluate(() => `${HTMLElement.prototype.focus}`)).toContain('[native code]');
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

test('a slider that starts while the page goes inert keeps its hidden slides out of reach', async ({ page, visit }) => {
  const far = `<div id="far">${FAR_BELOW}${slider("{'isAutoPlay':false,'isFade':true}", 60)}</div>`;
  await visit(pageWithPopup({ content: slider("{'isAutoPlay':false}") + far, shell }));
  await mounted(page, 'image-slider');
  await page.evaluate(() => {
    const waiting = porchlight.widgets().find(({ name, status }) => name === 'image-slider' && status === 'waiting');
    const observer = new MutationObserver(() => {
      observer.disconnect();
      waiting.start();
    });
    observer.observe(document.querySelector('#far li'), { attributeFilter: ['inert'] });
  });
  await openDrawer(page);
  await page.keyboard.press('Escape');
  await expect.poll(() => inertIds(page)).toEqual(['hamburger-drawer']);
  await expect(page.locator('#far li[inert]')).toHaveCount(59);
  await expect(page.locator('#far .flex-active-slide')).not.toHaveAttribute('inert');
});
