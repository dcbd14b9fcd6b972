// What a visitor can open on the demo, by keyboard alone. The accessibility and the fault tests both walk these.
import { expect } from './test';

export const NARROW = { width: 320, height: 640 };
const WIDE = { width: 1280, height: 720 };

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' }).first();
const link = (scope, name) => scope.getByRole('link', { name }).first();

/** Opens something with `opener`, has it checked, and closes it with Escape, which must give the focus back. */
async function openAndClose({ page, press, check }, opener, shown) {
  await press(opener);
  await expect(shown).toBeVisible();
  await check();
  await page.keyboard.press('Escape');
  await expect(shown).toBeHidden();
  await expect(opener).toBeFocused();
}

const menuOn = (path) => ({
  path,
  walk: (visitor) => openAndClose(visitor, button(visitor.page, 'Menu'), link(visitor.page, 'Mega menu')),
});

/** `walk` gets the `page`, `press(control, key)`, which reaches a control first, and `check()` for each open state. */
export const JOURNEYS = {
  'the drawer and the notification bar': {
    path: '/',
    async walk(visitor) {
      const { page, press } = visitor;
      await press(button(page, 'Studio news'));
      await expect(link(page, 'Plan a visit')).toBeInViewport();
      await visitor.check();
      await press(button(page, 'Dismiss'));
      await openAndClose(visitor, button(page, 'Menu'), page.getByRole('dialog'));
    },
  },
  'the slide-down nav': menuOn('/menu-slide-down'),
  'the slide-right nav': menuOn('/menu-slide-right'),
  'the popup nav': menuOn('/menu-popup'),
  'the sidebar': menuOn('/menu-sidebar'),
  'the links menu': {
    path: '/menu-links',
    walk: (visitor) => openAndClose(visitor, button(visitor.page, 'More Options'), link(visitor.page, 'Mega menu')),
  },
  'the mega menu': {
    path: '/menu-mega',
    viewport: WIDE,
    async walk({ page, press, check }) {
      await press(link(page, /^Studio$/), 'Tab');
      await expect(link(page, 'Evening classes')).toBeFocused();
      await check();
    },
  },
  'a form in a popup': {
    path: '/classes',
    async walk({ page, press, check }) {
      await press(link(page, 'Book a place'));
      await press(button(page, 'Send'));
      await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
      await check();
      for (const answer of ['Test Visitor', 'visitor@example.com', 'Tuesdays, please.']) {
        await page.keyboard.insertText(answer);
        await page.keyboard.press('Tab');
      }
      await press(button(page, 'Send'));
      await expect(page.locator('.dmform-success')).toBeFocused();
      await page.keyboard.press('Escape');
      await expect(link(page, 'Book a place')).toBeFocused();
    },
  },
  'the lightbox and an album': {
    path: '/gallery',
    async walk(visitor) {
      const { page, press, check } = visitor;
      await openAndClose(visitor, button(page, /Morning pair/), page.getByRole('dialog'));
      await press(button(page, 'Summer fair'));
      await expect(page.locator('.dmFacebookGallery a.thumb').first()).toBeVisible();
      await check();
    },
  },
  'a slider': {
    path: '/making',
    async walk({ page, press }) {
      await press(button(page, 'Next slide'));
      await expect(page.getByRole('heading', { name: 'Drying' })).toBeInViewport();
    },
  },
  'the coupon and the cart': {
    path: '/shop',
    async walk(visitor) {
      const { page, press } = visitor;
      await openAndClose(visitor, button(page, 'Use the coupon'), page.getByRole('dialog'));
      await press(button(page, 'Add to cart'));
      await expect(button(page, 'Cart: 1')).toBeVisible();
    },
  },
  'the nearest stockist, on its map': {
    path: '/stockists',
    async walk({ page, press, check }) {
      await press(page.getByRole('combobox'), 'k');
      await page.keyboard.type('iln\n');
      await expect(page.getByRole('option').first()).toBeVisible();
      await check();
      await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Enter');
      await expect(button(page, 'Zoom in')).toBeVisible();
      await check();
    },
  },
  "the catalogue's filter": {
    path: '/catalogue',
    async walk({ page, press }) {
      await press(page.getByRole('checkbox', { name: 'Bowl' }), 'Space');
      await expect(page.getByRole('heading', { name: 'Morning vase' })).toBeHidden();
    },
  },
};
