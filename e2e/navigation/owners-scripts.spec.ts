import { drawerMarkup } from '../support/pages';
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

test("the page wakes when the owner's own button slides the drawer just out of sight", async ({ page, visit }) => {
  const css =
    '#hamburger-drawer{width:100%;transform:translateX(-100%)!important}#hamburger-drawer.mine{transform:none!important}';
  const bodyEnd = `<script>const drawer = document.querySelector('.layout-drawer');
    document.querySelector('.layout-drawer-hamburger').onclick = () => drawer.classList.toggle('mine');
    drawer.querySelector('button').onclick = () => drawer.classList.remove('mine');</script>`;
  await visit(navPage({ shell: drawerMarkup({ inside: '<button>Shut</button>' }), css, bodyEnd }));
  await page.getByRole('button', { name: 'Menu' }).tap();
  await expect(page.locator('.dmBody')).toHaveAttribute('inert');
  await page.getByText('Shut').tap();
  await expect(page.locator('.dmBody')).not.toHaveAttribute('inert');
});

test("a drawer that the owner's script shows by itself has working links, before and after our own use", async ({
  page,
  visit,
}) => {
  await visit(navPage({ shell: drawerMarkup(), css: '#hamburger-drawer.mine{transform:none}' }));
  const drawer = page.locator('.layout-drawer');
  async function showAndHide() {
    await drawer.evaluate(({ classList }) => classList.add('mine'));
    await expect(drawer).not.toHaveAttribute('inert');
    await drawer.evaluate(({ classList }) => classList.remove('mine'));
    await expect(drawer).toHaveAttribute('inert');
  }
  await showAndHide();
  await page.getByRole('button', { name: 'Menu' }).tap();
  await expect(drawer).toHaveAttribute('open');
  await page.keyboard.press('Escape');
  await expect(drawer).toHaveAttribute('inert');
  await showAndHide();
});
