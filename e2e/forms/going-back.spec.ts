import { launchOptions } from '../../tools/chromium';
import { publishedPage } from '../support/pages';
import { expect } from '../support/test';
import { formPage } from './markup';
import { readInbox, sendEnquiry, test } from './support';

test.use({ launchOptions: { ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] } });

test('Back from the success page shows an empty form that sends again', async ({ page, visit }) => {
  const head = `<script>addEventListener('pageshow', (event) => event.persisted && console.info('restored'))</script>`;
  const { data } = await visit({
    'index.html': formPage({ success: 'data-success-page="thanks"' }, { head }),
    'thanks.html': publishedPage({ alias: 'thanks' }),
  });
  await sendEnquiry(page);
  await expect(page).toHaveTitle('Test: thanks');
  const restored = page.waitForEvent('console', (message) => message.text() === 'restored');
  await page.evaluate(() => history.back());
  await restored;

  // Playwright's locators lose track of a page that comes out of the back/forward cache.
  const state = await page.evaluate(() => {
    const { elements } = document.forms[0];
    const found = [
      elements['dmform-3'].value.trim(),
      ...['form', '.dmform-success'].map((part) => !!document.querySelector(part).offsetHeight),
    ];
    elements['dmform-0'].value = 'Second Visitor';
    elements['dmform-1'].value = 'second@example.com';
    elements.submit.click();
    return found;
  });
  expect(state).toEqual(['', true, false]);
  await expect
    .poll(() => readInbox(data).map(({ answers }) => answers.Name))
    .toEqual(['Test Visitor', 'Second Visitor']);
});
