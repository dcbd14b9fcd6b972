import { expect, PHONE, recordRequests, test } from '../support/test';
import { EXPORT_WITHOUT_START_UP_SCRIPT, FAMILIES } from './families';

test.use(PHONE);

for (const [family, files] of Object.entries(FAMILIES)) {
  test(`${family} runs on our runtime alone`, async ({ page, visit, logs }) => {
    await page.addInitScript(() => {
      navigator.serviceWorker.register = () => Promise.reject(new Error('a service worker was registered'));
    });
    const requests = recordRequests(page);
    const { url } = await visit(files);

    await expect(page).toHaveTitle('ready');
    expect(
      await page.evaluate(() => ({
        alias: dmAPI.getSiteName(),
        environment: dmAPI.getCurrentEnvironment(),
        more: porchlight.$site.get().parameters.NavigationAreaParams.MoreButtonText,
        commonProps: porchlight.$site.get().commonProps,
      })),
    ).toEqual({
      alias: 'from-parameters',
      environment: 'live',
      more: 'MORE',
      commonProps: { 'common.mapsProvider': 'mapbox' },
    });
    await page.getByRole('button', { name: 'Menu' }).tap();
    await expect(page.getByRole('link', { name: 'Team' })).toBeInViewport();
    expect(requests.map((request) => request.url()).filter((address) => !address.startsWith(url))).toEqual([]);
    expect(logs).toEqual([]);
  });

  test(`${family} is unchanged by a second upgrade`, async ({ host, request }) => {
    const name = Object.keys(files)[0];
    const once = await (await request.get(`${(await host(files)).url}/${name}`)).text();
    const twice = await (await request.get(`${(await host({ ...files, [name]: once })).url}/${name}`)).text();
    expect(twice).toBe(once);
  });
}

test('an export that lost its start-up script takes its state from the markup', async ({ page, visit }) => {
  await visit(EXPORT_WITHOUT_START_UP_SCRIPT);
  await expect(page).toHaveTitle('ready');
  expect(await page.evaluate(() => [dmAPI.getCurrentDeviceType(), porchlight.$page.get()])).toEqual([
    'mobile',
    { alias: 'home', isHome: true, language: 'en' },
  ]);
});

test("a page's own copy of jQuery is the one that loads", async ({ page, visit }) => {
  await visit(FAMILIES['an export with no runtime']);
  await expect(page.locator('#d-js-jquery')).toHaveAttribute('src', '/Scripts/jquery-3.7.0.min.js');
});
