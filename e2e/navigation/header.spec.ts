import { forcedLayoutsInScroll } from '../perf/support';
import { afterNextPaint, expect, mounted, scrollPage, test } from '../support/test';
import { header, item, nav, navPage, section, topOf } from './markup';

const RESPONDS = 'data-scrollable-target="body"';
const picture = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><rect width="40" height="40" fill="${colour}"/></svg>`;

for (const [attribute, threshold] of [
  ['', 50],
  ['data-scrollable-target-threshold="1"', 100],
]) {
  test(`a header changes at ${threshold} px, and back only well above it`, async ({ page, visit }) => {
    await visit(navPage({ shell: header('', `${RESPONDS} ${attribute}`) }));
    await mounted(page, 'scrolled-header');
    for (const [offset, height] of [
      [-1, 100],
      [0, 60],
      [-5, 60],
      [-20, 100],
      [-5, 100],
    ]) {
      await scrollPage(page, threshold + offset);
      await afterNextPaint(page);
      await expect(page.locator('.dmHeader')).toHaveCSS('height', `${height}px`);
      await expect(page.locator('html')).toHaveCSS('scroll-padding-top', `${height}px`);
    }
  });
}

test('the mini header keeps its nav row and swaps its logo', async ({ page, visit }) => {
  const rows = `<div class="dmRespRow">Opening hours</div><div class="dmRespRow">
    <div class="dmRespCol"><div class="imageWidget" data-element-type="image"><img src="a.svg" alt="Logo"></div></div>${nav(item('One', '/one'))}</div>`;
  const attributes = `${RESPONDS} mini-header-show-only-navigation-row="true" has-secondary-image="true" secondary-image="b.svg"`;
  await visit({
    'index.html': navPage({ shell: header(rows, attributes) }),
    'a.svg': picture('red'),
    'b.svg': picture('blue'),
  });
  await expect(page.locator('.dmRespCol')).toHaveClass(/has-one-widget-only/);
  await expect(page.getByRole('img', { name: 'Logo' })).toHaveAttribute('src', /a.svg/);
  await scrollPage(page, 300);
  await expect(page.getByRole('img', { name: 'Logo' })).toHaveAttribute('src', /b.svg/);
  await expect(page.getByText('Opening hours')).toBeHidden();
  await expect(page.getByText('One')).toBeVisible();
});

test('a flex header in the flow shrinks without moving the page', async ({ page, visit }) => {
  const css = '#flex-header{position:sticky;top:0;height:120px}#flex-header[data-scrolling]{height:50px}';
  await visit(
    navPage({ css, shell: '<div id="flex-header" data-sticky="true" data-changeable-on-scroll="true"></div>' }),
  );
  for (const [top, height] of [
    [62, 50],
    [400, 50],
    [20, 120],
  ]) {
    await scrollPage(page, top);
    await expect(page.locator('#flex-header')).toHaveCSS('height', `${height}px`);
    await afterNextPaint(page);
    expect([await page.evaluate(() => scrollY), await topOf(page.locator('#first'))]).toEqual([top, 120 - top]);
  }
});

for (const [mode, style, wrapperClass, padding, spacer] of [
  ['fixed', 'position:fixed;top:0', '', '100px 0px 0px', 100],
  ['over', 'position:fixed;top:0', 'header-over-content', '100px 0px 0px', 0],
  ['bottom', 'position:fixed;bottom:0', '', '0px 0px 100px', 0],
]) {
  test(`the ${mode} mode makes room, and ignores a hidden duplicate`, async ({ page, visit }) => {
    const duplicate = header('', '', 'position:fixed;top:0;height:300px;display:none');
    await visit(
      navPage({ wrapperClass, shell: `${duplicate}${header('', '', style)}<div id="stickyHeaderSpacer"></div>` }),
    );
    await expect(page.locator('html')).toHaveCSS('scroll-padding', padding);
    await afterNextPaint(page);
    await expect.poll(() => topOf(page.locator('#first'))).toBe(spacer);
  });
}

test('a missing scroll target, a bad threshold and an empty nav are named, and the rest works', async ({
  page,
  visit,
  logs,
}) => {
  const shell = `<div data-scrollable-target="#gone">${nav('')}</div>${header('', `${RESPONDS} data-scrollable-target-threshold="half"`)}`;
  await visit(navPage({ shell }));
  await mounted(page, 'scrolled-header');
  await scrollPage(page, 60);
  await expect(page.locator('.dmHeader')).toHaveClass(/scroll-responder_set/);
  for (const cause of ['#gone, which is not on the page', 'not half', 'has no items'])
    expect(logs.join()).toContain(cause);
});

test('header, selected item and back to top force no layout while scrolling', async ({ page, visit }) => {
  const shell = header(nav(item('A', '#a') + item('B', '#b')), RESPONDS);
  const content = `${section('top', 500)}${section('a', 500)}${section('b', 2000)}<a id="dmBackToTop" href="#dmContent"></a>`;
  // While it runs, even a read of `scrollY` forces a layout.
  const css = '.dmHeader{transition:padding 30s linear}.dmHeader.scroll-responder_set{padding-left:300px}';
  await visit(navPage({ shell, content, css }));
  // On a slow phone a timer may find the page changed since the last frame. Here every timer does.
  await page.evaluate(() => {
    const startTimer = setTimeout;
    window.setTimeout = (task, delay) =>
      startTimer(() => {
        document.querySelector('#top').append(' ·');
        task();
      }, delay);
  });
  expect(await forcedLayoutsInScroll(page, 1600)).toEqual({});
  await expect(page.locator('.dmNavItemSelected')).toHaveText('B');
});

test('a header that grows back slowly does not shrink again on the way', async ({ page, visit }) => {
  const shell = header('', `${RESPONDS} data-scrollable-target-threshold="1"`);
  await visit(navPage({ shell, css: '.dmHeader{transition:height .4s linear}' }));
  await mounted(page, 'scrolled-header');
  for (const [top, height] of [
    [300, 60],
    [80, 100],
    [100, 60],
  ]) {
    await scrollPage(page, top);
    await expect(page.locator('.dmHeader')).toHaveCSS('height', `${height}px`);
  }
});

test('a header that takes half of a low window is still kept clear of', async ({ page, visit }) => {
  await page.setViewportSize({ width: 800, height: 340 });
  await visit(navPage({ shell: header(), css: '.dmHeader{height:200px}' }));
  await expect(page.locator('html')).toHaveCSS('scroll-padding', '200px 0px 0px');
});
