import { expect, test } from '../support/test';
import { offerPage, pageWithPopup, popupLink } from './popup-pages';

test("a popup's embed code runs in order at each opening, and the site's start-up file only once", async ({
  page,
  visit,
  standIn,
}) => {
  const service = await standIn((_, response) => response.end('window.book = () => "Booked " + ++opened;'));
  const startUp = '<script src="/Scripts/desktop.js"></script>';
  const embed = `<script src="${service}/embed.js"></script><output></output>
    <script>document.querySelector('output').append(book()); delete window.book;</script>`;
  await visit({
    'index.html': pageWithPopup({ content: startUp + popupLink('offer') }),
    'offer/index.html': offerPage(startUp + embed),
    'Scripts/desktop.js': 'let opened = 0;',
  });
  for (const text of ['Booked 1', 'Booked 2']) {
    await page.getByRole('link', { name: 'offer' }).click();
    await expect(page.locator('output')).toHaveText(text);
    await page.keyboard.press('Escape');
  }
});
