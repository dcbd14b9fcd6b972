import { expect, link, mounted, PHONE, test } from '../support/test';
import { item, nav, navPage } from './markup';

test.use(PHONE);

const CSS = '.unifiednav__container_sub-nav{display:none}:is(.mine,.unifiednav__item-wrap_open)>ul{display:block}';
const PATCHES = {
  'a class of its own': `item.classList.toggle('mine')`,
  "the builder's class": `item.classList.toggle('unifiednav__item-wrap_open')`,
  'an inline style': `list.style.display = list.offsetHeight ? 'none' : 'block'`,
  "jQuery's slideToggle": '$(list).slideToggle(0)',
};

for (const [name, toggle] of Object.entries(PATCHES)) {
  test(`a sub-menu that the owner switches with ${name} opens and closes once for each press`, async ({
    page,
    visit,
  }) => {
    const items = item('Shop', '/shop', item('Mugs', '/mugs'));
    const shell = nav(items, 'data-nav-structure="VERTICAL" data-show-vertical-sub-items="HIDE"');
    const bodyEnd = `<script>const item = document.querySelector('li'), list = item.querySelector('ul');
      item.firstElementChild.addEventListener('click', (event) => { event.preventDefault(); event.stopPropagation(); ${toggle}; });</script>`;
    await visit(navPage({ shell, css: CSS, bodyEnd }));
    await mounted(page, 'sub-menu');
    for (const control of [link(page, 'Shop'), page.locator('.icon').first()]) {
      for (const isOpen of [true, false]) {
        await control.tap();
        await expect(link(page, 'Shop')).toHaveAttribute('aria-expanded', `${isOpen}`);
        await expect(link(page, 'Mugs')).toBeVisible({ visible: isOpen });
      }
    }
  });
}
