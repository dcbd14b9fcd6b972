import { formPage } from '../forms/markup';
import { sendEnquiry } from '../forms/support';
import { expect, test } from '../support/test';

test("an album is read, and a form is posted, by the platform's own calls", async ({ page, visit }) => {
  const asked = [];
  page.on('request', (request) => {
    const { pathname, searchParams } = new URL(request.url());
    const type = request.headers()['content-type']?.split(';')[0];
    if (pathname.startsWith('/_dm/')) asked.push([request.method(), pathname, Object.fromEntries(searchParams), type]);
  });
  const shell = '<div class="dmFacebookGallery"><a href="/fair"><img id="11" alt="Fair"></a></div>';
  await visit({ 'index.html': formPage({}, { shell }), '_data/albums/11.json': { photos: [] } });
  await page.getByRole('button', { name: 'Fair' }).click();
  await expect(page.getByText('This album is empty.')).toBeVisible();
  await sendEnquiry(page);
  const calls = '/_dm/s/rt/api/public/rt';
  await expect
    .poll(() => asked)
    .toEqual([
      ['GET', `${calls}/getonlinephotos`, { id: '11', platform: 'fb' }, undefined],
      ['POST', `${calls}/site/test-site/contactForm`, { hiddenCaptcha: 'false' }, 'application/x-www-form-urlencoded'],
    ]);
});
