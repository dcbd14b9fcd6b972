import { contactForm } from '../forms/markup';
import { afterNextPaint, expect, link, mounted, pressButton, test } from '../support/test';
import { offerPage, pageWithPopup, popupLink } from './popup-pages';

const dialogOf = (page) => page.getByRole('dialog');

async function openWith({ page, visit }, content, home) {
  await visit({ 'index.html': pageWithPopup(home), 'offer/index.html': offerPage(content) });
  await link(page, 'offer').click();
  await expect(page.locator('#dmPopup .dmRespRowsWrapper')).toBeAttached();
  await expect(page.locator('[inert] a[href="/behind"]')).toBeAttached();
}

test('Tab goes round, whatever the popup ends with', async ({ page, visit }) => {
  await openWith({ page, visit }, '<div id="end"></div>');
  const close = page.getByRole('button', { name: 'Close' });
  const isInside = () => page.evaluate(() => !!document.activeElement.closest('#dmPopup'));
  for (const [markup, fewestStops] of [
    ['<input type="radio" name="d" checked><input type="radio" name="d">', 1],
    ['<input type="date">', 3],
    ['<input><div contenteditable>Note</div>', 2],
    ['<details><summary>Terms</summary><a href="/x">More</a></details>', 1],
    ['<input tabindex="2"><input tabindex="1">', 2],
    ['<iframe srcdoc="<input><input>"></iframe>', 2],
  ]) {
    await page.locator('#end').evaluate((end, html) => (end.innerHTML = html), markup);
    if (markup.includes('iframe')) await page.frameLocator('iframe').locator('input').last().waitFor();
    for (const key of ['Tab', 'Shift+Tab']) {
      await close.focus();
      let presses = 0;
      do {
        await page.keyboard.press(key);
        await expect.poll(isInside, `${key} in ${markup}`).toBe(true);
      } while (++presses < 9 && !(await close.evaluate((button) => button === document.activeElement)));
      await expect(close, `${key} in ${markup}`).toBeFocused();
      if (key === 'Tab') expect(presses, markup).toBeGreaterThan(fewestStops);
    }
  }
});

for (const when of ['at load', 'on demand']) {
  test(`a picker that is put on the body ${when} takes clicks and keys above the popup`, async ({ page, visit }) => {
    const script = `const picker = document.createElement('div');
      picker.innerHTML = '<button>Friday</button>';
      picker.style = 'display:none;position:fixed;top:50%;left:50%;z-index:1000';
      ${when === 'at load' ? 'document.body.append(picker);' : ''}
      picker.onclick = () => { day.value = 'Friday'; picker.style.display = 'none'; };
      picker.onkeydown = ({ key }) => { if (key === 'Escape') picker.style.display = 'none'; };
      addEventListener('click', ({ target }) => {
        if (target.id !== 'day') return;
        if (!picker.isConnected) document.body.append(picker);
        picker.style.display = 'block';
      });`;
    await openWith({ page, visit }, '<input id="day">', { script });
    await page.locator('#day').click();
    await page.keyboard.press('Tab');
    await expect(page.getByText('Friday')).toBeFocused();
    await page.keyboard.press('Escape');
    await page.locator('#day').click();
    await pressButton(page, 'Friday');
    await expect(page.locator('#day')).toHaveValue('Friday');
  });
}

test('a link to a place inside the popup scrolls there', async ({ page, visit }) => {
  const gap = '<div style="height:900px"></div>';
  const links = '<a href="#terms">Terms</a> <a href="/offer/#größe">Sizes</a> <a href="#team">Ours</a>';
  const places = ['<a name="terms"></a>Our terms', '<b id="größe">Our sizes</b>', '<b id="team">Who</b>'];
  await openWith({ page, visit }, [links, ...places.map((place) => `<p>${place}</p>`), ''].join(gap));
  for (const [name, text] of Object.entries({ Terms: 'Our terms', Sizes: 'Our sizes', Ours: 'Who' })) {
    await link(page, name).click();
    await expect(dialogOf(page).getByText(text)).toBeInViewport();
  }
  expect(await page.evaluate(() => [location.hash, scrollY])).toEqual(['', 0]);
});

test('scripts that declare constants work at every opening', async ({ page, visit }) => {
  const content = `<output></output><button onclick="count()">Count</button>
    <script>const output = document.querySelector('output'); let presses = 0;</script>
    <script>function count() { output.textContent = ++presses; }</script>`;
  await openWith({ page, visit }, content);
  for (let opening = 0; opening < 3; opening++) {
    await pressButton(page, 'Count');
    await expect(page.locator('output')).toHaveText('1');
    await page.keyboard.press('Escape');
    await link(page, 'offer').click();
  }
});

test("jQuery's trigger opens a popup and sends a form, and its handlers hear each once", async ({ page, visit }) => {
  const script = `window.calls = []; $(document).on('click submit', ({ type }) => { calls.push(type); });
    $(() => $('[popup_target]').trigger('click'));`;
  await visit({ 'index.html': pageWithPopup({ script }), 'offer/index.html': offerPage(contactForm()) });
  await dialogOf(page).getByLabel('Name').focus();
  await mounted(page, 'contact-form');
  await page.evaluate(() => void $('form').submit());
  await expect(dialogOf(page).getByLabel('Name')).toHaveAttribute('aria-invalid', 'true');
  // jQuery never follows an ordinary link.
  await page.evaluate(() => void $('a[href="/behind"]').click());
  await afterNextPaint(page);
  expect(await page.evaluate(() => calls.filter((type) => type === 'submit').length + location.pathname)).toBe('1/');
});

test('offline, a first press on a popup link leaves the page in place', async ({ page, visit, logs }) => {
  await visit({ 'index.html': pageWithPopup({ content: popupLink('offer') }), 'offer/index.html': offerPage() });
  await page.context().setOffline(true);
  const failed = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/offer/'));
  await link(page, 'offer').click();
  expect((await failed).isNavigationRequest()).toBe(false);
  expect(logs.join()).toContain('could not');
  await page.context().setOffline(false);
  await link(page, 'offer').click();
  await expect(dialogOf(page)).toContainText('Ten percent off');
});

test('it shows on a page that has only its critical CSS', async ({ page, visit }) => {
  await openWith({ page, visit }, '<h2>Offer</h2>', { head: '<style>#dmPopup{opacity:0}</style>' });
  await expect(dialogOf(page)).toHaveCSS('opacity', '1');
});
