import { drawerMarkup, publishedPage, TALL_CONTENT } from '../support/pages';
import { afterNextPaint, expect, expectAccessible, PHONE, scrollOf, swipe, test } from '../support/test';

test.use(PHONE);

const drawerPage = (drawer, options) =>
  publishedPage({ shell: drawerMarkup(drawer), content: TALL_CONTENT, ...options });
const drawerOf = (page) => page.locator('.layout-drawer').last();
const triggerOf = (page) => page.locator('.layout-drawer-hamburger');

async function expectOpen(page) {
  await expect(triggerOf(page)).toHaveAttribute('aria-expanded', 'true');
  await expect(drawerOf(page)).toBeInViewport({ ratio: 0.99 });
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
}

async function expectClosed(page) {
  await expect(triggerOf(page)).toHaveAttribute('aria-expanded', 'false');
  await expect(drawerOf(page)).not.toBeInViewport({ ratio: 0.01 });
  await expect(page.locator('body')).toHaveCSS('overflow-y', 'visible');
  await expect(page.locator('[inert]:not(.layout-drawer)')).toHaveCount(0);
}

async function open(page) {
  await triggerOf(page).tap();
  await expectOpen(page);
  await page.evaluate(() => porchlight.load('drawer-drag').then(() => {}));
}

const ORIGINS = [
  ['side', 'ltr', { x: -1 }],
  ['side-reverse', 'ltr', { x: 1 }],
  ['top', 'ltr', { y: -1 }],
  ['diagonal', 'ltr', { x: -1 }],
  ['side', 'rtl', { x: 1 }],
  ['side-reverse', 'rtl', { x: -1 }],
];

for (const [origin, direction, { x = 0, y = 0 }] of ORIGINS) {
  test(`origin ${origin} (${direction}) closes on a drag past 50 px towards its edge`, async ({ page, visit }) => {
    await visit(drawerPage({ attributes: `data-origin="${origin}"` }, { html: `lang="en" dir="${direction}"` }));
    await open(page);
    const from = { x: 195, y: 200 };
    for (const distance of [45, -90]) {
      await swipe(page, from, { x: x * distance, y: y * distance });
      await afterNextPaint(page);
      await expectOpen(page);
    }
    await swipe(page, from, { x: x * 60, y: y * 60 });
    await expectClosed(page);
  });
}

const UNDRAGGABLE = {
  'forbids it': [{ attributes: 'data-origin="side" forbid-dragging' }, { x: -120 }],
  'pushes the content': [{ attributes: 'data-origin="side" data-push-content="true"' }, { x: -120 }],
  'is a top one that scrolls': [{ attributes: 'data-origin="top"', inside: '<p style="height:2000px">' }, { y: -120 }],
};

for (const [reason, [drawer, by]] of Object.entries(UNDRAGGABLE)) {
  test(`a drag is ignored when the drawer ${reason}`, async ({ page, visit }) => {
    await visit(drawerPage(drawer));
    await open(page);
    await swipe(page, { x: 195, y: 300 }, by);
    await afterNextPaint(page);
    await expectOpen(page);
  });
}

test('a mouse drag that starts on a link closes the drawer without following it', async ({ page, visit }) => {
  const { url } = await visit(drawerPage({ attributes: 'data-origin="side-reverse"' }));
  await open(page);
  await page.getByRole('link', { name: 'Other' }).hover();
  await page.mouse.down();
  await page.mouse.move(330, 200, { steps: 5 });
  await page.mouse.up();
  await expectClosed(page);
  expect(page.url()).toBe(`${url}/`);
});

test('the overlay closes it by touch and by mouse, and so does the trigger', async ({ page, visit }) => {
  await visit(drawerPage());
  await page.evaluate(() => {
    window.toggles = [];
    addEventListener('drawer-toggled', ({ detail }) => toggles.push(detail.open));
  });
  for (const close of [
    () => page.touchscreen.tap(370, 500),
    () => page.mouse.click(370, 500),
    () => triggerOf(page).tap(),
  ]) {
    await open(page);
    await expect(page.locator('#dm-outer-wrapper')).toHaveClass(/layout-drawer_open/);
    await expect(triggerOf(page)).not.toHaveClass(/hamburger-on-header/);
    await close();
    await expectClosed(page);
    await expect(triggerOf(page)).toHaveClass(/hamburger-on-header/);
  }
  expect(await page.evaluate(() => toggles)).toEqual([true, false, true, false, true, false]);
});

for (const trigger of ['button', 'div']) {
  test(`by keyboard from a ${trigger}, focus goes in, stays in and comes back`, async ({ page, visit }) => {
    await visit(drawerPage({ trigger }));
    await page.keyboard.press('Tab');
    await expect(triggerOf(page)).toBeFocused();
    await page.keyboard.press('Space');
    await expectOpen(page);
    await expect(page.getByRole('dialog', { name: 'Menu' })).toBeFocused();
    await expect(page.locator('#dmFirstContainer')).toHaveAttribute('inert');
    await expectAccessible(page);

    const stops = [...['Start', 'Team', 'Other'].map((name) => page.getByRole('link', { name })), triggerOf(page)];
    for (const stop of [...stops, stops[0]]) {
      await page.keyboard.press('Tab');
      await expect(stop).toBeFocused();
    }
    for (const stop of [stops[3], stops[2]]) {
      await page.keyboard.press('Shift+Tab');
      await expect(stop).toBeFocused();
    }
    await page.keyboard.press('Escape');
    await expectClosed(page);
    await expect(triggerOf(page)).toBeFocused();
  });
}

test('it is already sliding in the first frame, and an Escape in that frame is not lost', async ({ page, visit }) => {
  await visit(drawerPage());
  await drawerOf(page).evaluate((drawer) => {
    window.toggles = [];
    drawer.addEventListener('drawer-toggled', ({ detail }) => toggles.push(detail.open));
    // No real key press can be timed to fall within that frame.
    new MutationObserver((_, observer) => {
      observer.disconnect();
      window.firstFrame = { isSliding: drawer.getAnimations().length > 0, isMarkedOpen: drawer.hasAttribute('open') };
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
    }).observe(drawer, { attributeFilter: ['class'] });
  });
  await triggerOf(page).tap();
  await expect.poll(() => page.evaluate(() => toggles)).toEqual([true, false]);
  expect(await page.evaluate(() => firstFrame)).toEqual({ isSliding: true, isMarkedOpen: false });
  await expectClosed(page);
});

test('the page does not scroll behind it', async ({ page, visit }) => {
  await visit(drawerPage());
  await page.evaluate(() => scrollTo(0, 700));
  await open(page);
  await swipe(page, { x: 100, y: 700 }, { y: -300 });
  await page.mouse.move(370, 500);
  await page.mouse.wheel(0, 300);
  await afterNextPaint(page);
  expect(await scrollOf(page)).toBe(700);
});

test('a pushed page keeps its place, while pinned and afterwards', async ({ page, visit }) => {
  const head =
    '<style>.layout-drawer_open.layout-drawer_push-content{position:fixed;max-height:100%;transform:translateX(20px)}</style>';
  await visit(drawerPage({ attributes: 'data-origin="side" data-push-content="true"' }, { head }));
  await page.evaluate(() => scrollTo(0, 1900));
  await triggerOf(page).tap();
  await expect(page.locator('#dm-outer-wrapper')).toHaveCSS('position', 'fixed');
  await expect(page.locator('#team')).toBeInViewport();
  await page.keyboard.press('Escape');
  await expectClosed(page);
  expect(await scrollOf(page)).toBe(1900);
});

test('it closes before an anchor in it is followed', async ({ page, visit }) => {
  await visit(drawerPage());
  await open(page);
  await page.getByRole('link', { name: 'Team' }).tap();
  await expectClosed(page);
  await expect(page.locator('#team')).toBeInViewport();
});

test('it closes when rotating hides its trigger', async ({ page, visit }) => {
  await visit(
    drawerPage({}, { head: '<style>@media (min-width:800px){.layout-drawer-hamburger{display:none}}</style>' }),
  );
  await open(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await expectClosed(page);
});

test('it is closed after a return through the back/forward cache', async ({ page, visit }) => {
  await visit(drawerPage());
  await open(page);
  // Playwright switches that cache off, so its event is sent by hand.
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await expectClosed(page);
});

test('a hidden copy for another device is passed over', async ({ page, visit }) => {
  await visit(publishedPage({ shell: `<div class="layout-drawer" style="display:none"></div>${drawerMarkup()}` }));
  await open(page);
  await expect(page.locator('.layout-drawer[open]')).toHaveCount(1);
});

test("it keeps in step with an owner's script that moves it and toggles a class of its own", async ({
  page,
  visit,
}) => {
  const bodyEnd = `<script>
    const drawer = document.querySelector('.layout-drawer');
    document.body.append(drawer);
    document.querySelector('.layout-drawer-hamburger').addEventListener('click', (event) => {
      event.stopPropagation();
      document.body.style.overflow = drawer.classList.toggle('owners-open') ? 'hidden' : '';
    });
  </script><style>.owners-open{transform:none}</style>`;
  await visit(drawerPage({}, { bodyEnd }));
  for (const close of [
    () => page.keyboard.press('Escape'),
    () => triggerOf(page).tap(),
    () => page.touchscreen.tap(370, 500),
  ]) {
    await open(page);
    await close();
    await expectClosed(page);
  }
});

test("it follows an owner's script that toggles its open attribute", async ({ page, visit }) => {
  const bodyEnd = `<script>document.querySelector('.layout-drawer-hamburger').onclick =
    () => document.querySelector('.layout-drawer').toggleAttribute('open');</script>`;
  await visit(drawerPage({}, { bodyEnd }));
  await open(page);
  await drawerOf(page).evaluate((drawer) => drawer.removeAttribute('open'));
  await expectClosed(page);
});

test("Escape frees a page that an owner's script has covered and locked", async ({ page, visit }) => {
  const bodyEnd = `<script>document.querySelector('.layout-drawer-hamburger').onclick = () => {
    const isOpen = document.querySelector('.layout-drawer').toggleAttribute('open');
    document.querySelector('#dm-outer-wrapper').classList.toggle('layout-drawer_open', isOpen);
    document.body.style.overflow = isOpen ? 'hidden' : '';
  };</script>`;
  await visit(drawerPage({}, { bodyEnd }));
  await open(page);
  await page.keyboard.press('Escape');
  await expectClosed(page);
  await page.getByRole('link', { name: 'Behind' }).tap({ trial: true });
});

test("its links work when an owner's script shows it unannounced", async ({ page, visit }) => {
  await visit(drawerPage());
  await drawerOf(page).evaluate((drawer) => (drawer.style.transform = 'none'));
  await page.getByRole('link', { name: 'Team' }).tap();
  await expect(page).toHaveURL(/#team/);
});

test('back to top does not lie over the open drawer', async ({ page, visit }) => {
  const button = '<a id="dmBackToTop" href="#x" style="position:fixed;bottom:9px;z-index:200;padding:15px"></a>';
  await visit(drawerPage({}, { content: TALL_CONTENT + button }));
  await page.evaluate(() => scrollTo(0, 900));
  await expect(page.getByRole('link', { name: 'Back to top' })).toBeVisible();
  await open(page);
  await expect(page.locator('#dmBackToTop')).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(page.locator('#dmBackToTop')).toBeVisible();
});

test("without the site's style sheet, there is still a hamburger to press", async ({ page, visit }) => {
  const shell = `<div class="layout-drawer"><a href="/shop">Shop</a></div>
    <div class="layout-drawer-hamburger">${'<span class="hamburger__slice"></span>'.repeat(3)}</div>`;
  await visit(`<!doctype html><meta name="viewport" content="width=device-width"><body>${TALL_CONTENT}${shell}`);
  await expect(page.locator('.hamburger__slice').last()).toBeInViewport();
  await triggerOf(page).tap();
  await expectOpen(page);
});

const SLOW_SLIDE = '<style>.layout-drawer_animate{transition:transform 1000s linear}</style>';

test('hidden by a script as it slides in, it frees the page', async ({ page, visit }) => {
  await visit(drawerPage({}, { head: SLOW_SLIDE }));
  await triggerOf(page).tap();
  await expect(drawerOf(page)).toHaveAttribute('open');
  await drawerOf(page).evaluate((drawer) => (drawer.getAnimations()[0].currentTime = 500_000));
  await expect(drawerOf(page)).toBeInViewport({ ratio: 0.4 });
  await drawerOf(page).evaluate((drawer) => (drawer.style.display = 'none'));
  await expectClosed(page);
});

test('closed as it slides in, its links are out of reach while it slides away', async ({ page, visit }) => {
  await visit(drawerPage({}, { head: SLOW_SLIDE }));
  await triggerOf(page).tap();
  await expect(page.locator('#dmFirstContainer')).toHaveAttribute('inert');
  await drawerOf(page).evaluate((drawer) => {
    drawer.getAnimations()[0].currentTime = 900_000;
    document.querySelector('.layout-drawer-overlay').click();
  });
  await expect(drawerOf(page)).toBeInViewport({ ratio: 0.8 });
  await afterNextPaint(page);
  await expect(drawerOf(page)).toHaveAttribute('inert');
  await expect(drawerOf(page)).toHaveAttribute('aria-hidden', 'true');
});
