import { mkdirSync, writeFileSync } from 'node:fs';
import { chunkUrl, expect, expectAccessible, holdRequests, test } from '../support/test';
import { siteWith } from './markup';

const CALL = '/_dm/s/rt/api/public/rt/getonlinephotos?platform=fb&id=';
const photos = [
  { source: '/full/1.svg', caption: '<i>Jug', likes: 1250 },
  { source: '/full/2.svg', caption: 'Vase', likes: 3_000_000 },
  { source: 'javascript:alert(1)', caption: 'Unsafe', likes: 1 },
];
const album = (
  id,
  name,
) => `<li class="photoGalleryThumbs"><a href="/elsewhere"><img id="${id}" src="/small/1.svg" alt="">
  <p class="caption">${name}</p></a></li>`;
const site = siteWith(
  `<div dmle_extension="dm_fb_gallery"><div class="dmFacebookGallery dmPhotoGallery"><h3 class="socialgalleryheader">Albums</h3>
  <ul class="dmSocialGalleryHolder">${album('11', 'Fair')}${album('22', 'Kiln')}</ul></div></div>`,
  {
    files: { '_data/albums/11.json': { photos }, '_data/albums/bad.json': { photos: [{}] }, 'other.json': { photos } },
  },
);

function writeAlbum(data, id, content) {
  mkdirSync(`${data}/albums`, { recursive: true });
  writeFileSync(`${data}/albums/${id}.json`, JSON.stringify(content));
}

for (const renderer of ['react', 'lite']) {
  test(`albums open, enlarge, go back and recover from a failure on ${renderer}`, async ({ page, host, logs }) => {
    const release = await holdRequests(page, chunkUrl('social-albums'));
    const { url, data } = await host(site, { renderer });
    await page.goto(url, { waitUntil: 'domcontentloaded' });
    await page.getByRole('link', { name: 'Fair' }).click();
    release();
    await expect(page.locator('[inside-album] .likes')).toHaveText(['1.2k', '3m']);
    await expect(page.getByRole('button', { name: 'Back to albums' })).toBeFocused();
    await expectAccessible(page, '.dmFacebookGallery');
    await page.getByAltText('<i>Jug').click();
    await expect(page.getByRole('dialog').getByText('<i>Jug')).toBeVisible();
    await page.goBack();
    await page.getByRole('button', { name: 'Back to albums' }).click();
    await expect(page.getByRole('button', { name: 'Fair' })).toBeFocused();

    await page.getByRole('button', { name: 'Kiln' }).click();
    await expect(page.getByRole('status')).toHaveText('This album could not be loaded.');
    expect(logs.join()).toContain('could not load album 22');
    writeAlbum(data, '22', { photos: [] });
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('status')).toHaveText('This album is empty.');
  });
}

test("the host prefers the site's album to its own, and refuses what is not one", async ({ host, request }) => {
  const { url, data } = await host(site);
  writeAlbum(data, '11', { photos: [] });
  const get = (id) => request.get(url + CALL + encodeURIComponent(id));
  expect(await (await get('11')).json()).toEqual({ photos });
  const statuses = await Promise.all(['', '../../other', '33', 'bad'].map(async (id) => (await get(id)).status()));
  expect(statuses).toEqual([400, 400, 404, 500]);
});
