// Owners of exports often script a dead widget themselves. What worked without the runtime works with it.
import { afterNextPaint, expect, mounted, test } from '../support/test';
import { accordion, gallery, reactSlider, siteWith, slider } from './markup';

const button = (page, name) => page.getByRole('button', { name });
const TITLE = '[data-grab=accordion-item-title-wrapper]';

const PATCHES = {
  'sets heights, and stops the click': `<script>for (const title of document.querySelectorAll('${TITLE}')) {
    title.onclick = (event) => {
      event.stopPropagation();
      const { style } = title.nextElementSibling, wasOpen = parseInt(style.maxHeight);
      for (const panel of document.querySelectorAll('.shut')) panel.style.maxHeight = '0px';
      if (!wasOpen) style.maxHeight = '99px';
    };
    title.onkeydown = (event) => { if (event.key === 'Enter') event.preventDefault(), title.click(); };
  }</script>`,
  'sets a class from the document': `<style>.shut{transition:max-height .1s}.is-open .shut{max-height:99px}</style>
  <script>document.addEventListener('click', ({ target }) => {
    const item = target.closest('li');
    for (const other of document.querySelectorAll('li')) other.classList.toggle('is-open', other === item && !item.matches('.is-open'));
  })</script>`,
};

for (const [name, patch] of Object.entries(PATCHES)) {
  test(`the React accordion is left to a script that ${name}`, async ({ page, visit }) => {
    await visit(siteWith(accordion({ firstExpanded: false }) + patch));
    await mounted(page, 'accordion');
    await button(page, 'Question 2').click();
    await expect(page.getByText('Answer 2')).toBeVisible();
    await expect(page.getByText('Answer 2')).toBeInViewport();
    await button(page, 'Question 3').press('Enter');
    await expect(page.getByRole('button', { expanded: true })).toHaveText(['Question 3']);
    await expect(page.getByText('Answer 2')).not.toBeInViewport();
    await button(page, 'Question 3').click();
    await expect(page.getByText('Answer 3')).not.toBeInViewport();
  });
}

test('a script that only marks what was pressed does not get the accordion', async ({ page, visit }) => {
  const script = `<script>document.onclick = ({ target }) => target.closest('li').classList.toggle('seen')</script>`;
  await visit(siteWith(accordion({ firstExpanded: false }) + script));
  await button(page, 'Question 2').click();
  await expect(page.getByRole('link')).toHaveText(['Answer 2']);
  await button(page, 'Question 2').click();
  await expect(page.getByRole('link')).toHaveCount(0);
});

test('a section that both scripts toggle opens, and closes', async ({ page, visit }) => {
  await visit(
    siteWith(`<div data-layout-type="accordion"><div data-content-reference="sets"
    onclick="this.nextElementSibling.classList.toggle('active-item')">Sets</div><div id="sets">Six weeks</div></div>`),
  );
  await button(page, 'Sets').click();
  await expect(page.getByText('Six weeks')).toBeVisible();
  await button(page, 'Sets').click();
  await expect(page.getByText('Six weeks')).toBeHidden();
});

test('sliders are left to scripts that move or show their slides', async ({ page, visit }) => {
  await visit(siteWith(reactSlider({}) + slider('{isFade: true}')));
  await expect(page.locator('.porchlight-carousel')).toHaveCount(2);
  await page.evaluate(() => {
    document.querySelector('[data-auto=slider-filmRole]').style.transform = 'translateX(-50%)';
    document.querySelector('.slides>:nth-child(2)').style.display = 'block';
  });
  await expect(page.locator('.porchlight-carousel')).toHaveCount(0);
  await expect(page.locator('[data-auto="slideSlot 2"]')).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('.slides>:visible')).toHaveCount(1);
  await expect(page.locator('.slides>:nth-child(2)')).toHaveCSS('opacity', '1');
  await expect(page.locator('.slides>:nth-child(2)')).toBeVisible();
});

test("a gallery with the owner's own lightbox opens only that", async ({ page, visit }) => {
  await visit(siteWith(`${gallery()}<div id="own" hidden style="position:fixed;inset:0">Own</div>`));
  await button(page, 'Pot 1').click();
  await button(page, 'Close').click();
  await page.evaluate(() => (document.onclick = () => (document.getElementById('own').hidden = false)));
  await button(page, 'Pot 1').click();
  await afterNextPaint(page);
  await expect(page.getByText('Own', { exact: true })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
