import { listen, test } from '../content/support';
import { publishedPage } from '../support/pages';
import { chunkUrl, expect, expectAccessible, holdRequests } from '../support/test';

const share = (
  attributes = '',
) => `<style>.shareLink{display:block;height:30px}</style><div class="dmShare" ${attributes}>
  ${['facebook', 'twitter', 'linkedin'].map((target) => `<div class="shareLink" data-target="${target}" data-href="http://old.test/"></div>`).join('')}
  <a class="shareLink" data-target="whatsapp" target="_blank" href="http://old.test/"></a>
  <a class="shareLink" data-target="email" href="mailto:?body=old"></a></div>`;

test.beforeEach(({ context }) => context.route(/^https:/, (route) => route.fulfill({ body: 'A share page' })));

async function windowOpenedBy(page, act) {
  const [opened] = await Promise.all([page.context().waitForEvent('page'), act()]);
  await opened.waitForURL(/^https:/);
  const result = { url: opened.url(), hasOpener: await opened.evaluate(() => !!opener) };
  await opened.close();
  return result;
}

test("five targets get the page's present address and the owner's words", async ({ page, show }) => {
  const { url } = await show(share('text="Pots &amp; <b>pans</b> #1"'));
  const heard = await listen(page);
  await expectAccessible(page, '.dmShare');
  await page.evaluate(() => {
    history.pushState(null, '', '/mugs?size=2&glaze=ash');
    const nativeOpen = open;
    window.open = (...args) => {
      window.features = args[2];
      return nativeOpen(...args);
    };
  });
  const address = encodeURIComponent(`${url}/mugs?size=2&glaze=ash`);
  const words = 'Pots%20%26%20%3Cb%3Epans%3C%2Fb%3E%20%231';
  for (const [name, expected] of [
    ['Facebook', `https://www.facebook.com/sharer/sharer.php?u=${address}`],
    ['X', `https://twitter.com/intent/tweet?text=${words}&url=${address}`],
    ['LinkedIn', `https://www.linkedin.com/sharing/share-offsite/?url=${address}`],
    ['WhatsApp', `https://api.whatsapp.com/send?text=${words}%20${address}`],
  ]) {
    const opened = await windowOpenedBy(page, () => page.getByLabel(`Share on ${name}`).press('Enter'));
    expect(opened).toEqual({ url: expected, hasOpener: false });
  }
  expect(await page.evaluate(() => features)).toMatch(/^width=600,height=560,/);

  // No mail program is to start.
  await page.evaluate(() => addEventListener('click', (event) => event.preventDefault()));
  await page.getByLabel('Share by email').click();
  await expect(page.getByLabel('Share by email')).toHaveAttribute('href', `mailto:?subject=${words}&body=${address}`);
  expect(await heard()).toEqual(
    ['facebook', 'twitter', 'linkedin', 'whatsapp', 'email'].map((target) => ['SHARE_CLICK', target]),
  );
});

test('a press before the code has come is honoured, in the same tab if windows are blocked', async ({ page, host }) => {
  const release = await holdRequests(page, chunkUrl('share'));
  const { url } = await host({
    'index.html': publishedPage({ content: share(), head: '<script>open = () => null</script>' }),
  });
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  await page.locator('[data-target=twitter]').click();
  release();
  await page.waitForURL(/twitter\.com/);
  expect(new URL(page.url()).searchParams.get('text')).toBe('I wanted to share this great website with you');
});

test('a preview explains that it cannot share', async ({ page, show, context }) => {
  await show(share(), { path: '/?preview=true' });
  await page.getByLabel('Share on WhatsApp').click();
  await expect(page.getByRole('dialog', { name: 'Share' })).toContainText(
    "You can't use the widget to share a site from Preview mode.",
  );
  expect(context.pages()).toHaveLength(1);
});
