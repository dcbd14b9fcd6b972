import { publishedPage } from '../support/pages';
import { expect, expectRecord, pressButton, test } from '../support/test';
import { OPT_IN, standInForThirdParties } from './third-parties';

const MARKUP = `<img alt="" src="https://img.test/a.png"><img alt="" srcset="https://srcset.test/a.png 1x">
  <p style="background:url(https://attribute.test/a.png)">Text</p><p class="inline">Text</p><p class="sheet">Text</p>
  <link rel="stylesheet" href="https://link.test/a.css"><link rel="stylesheet" href="/own.css">
  <style>@media all { .inline { background: url("https://style.test/a.png") } }</style>
  <img alt="" src="https://irp.cdn-website.com/a.png"><img alt="" src="https://app.exempt.test/a.png">
  <div id="w" data-element-type="custom_extension" class="widget-w dmCustomWidget" data-widget-id="w" data-widget-version="1"></div>`;

// In a file, where the host cannot hold it back.
const WIDGET = `window.record = [];
  function widget(element) {
    fetch('https://fetch.test/').then(() => record.push('fetched'), () => record.push('fetch failed'));
    $.get('https://xhr.test/').then(() => record.push('got'), () => record.push('get failed'));
    navigator.sendBeacon('https://beacon.test/', 'a');
    new Image().src = 'https://pixel.test/a.gif';
    $.getScript('https://script.test/a.js');
    $(element).append('<img alt="" src="https://markup.test/a.png"><iframe title="Map" src="https://frame.test/"></iframe>');
    $('<p>Text</p>').appendTo(element).css('background-image', 'url(https://property.test/a.png)').height();
    $('<link>').attr({ href: 'https://added-link.test/a.css', rel: 'stylesheet' }).appendTo('head');
    $('<style>').text('@import "https://added-style.test/a.css";').appendTo('head');
    new Audio('https://audio.test/a.mp3');
  }`;

const SITE = {
  'index.html': publishedPage({
    content: MARKUP,
    head: '<script src="/widget.js"></script>',
    bodyEnd: `<script>window.customWidgetsFunctions = {}; customWidgetsFunctions['w~1'] = widget;</script>`,
  }),
  'widget.js': WIDGET,
  'own.css': '@import url(https://import.test/a.css); .sheet { background: url(//sheet.test/a.png) }',
};
const ALLOWED = ['app.exempt.test', 'irp.cdn-website.com'];
const HELD = `img srcset attribute link style import sheet fetch xhr beacon pixel script markup frame property
  added-link added-style audio`.split(/\s+/);
const EVERYONE = [...ALLOWED, ...HELD.map((name) => `${name}.test`)].sort();
const config = { ...OPT_IN, consentExempt: ['exempt.test'] };
const hostsOf = (asked) => [...new Set(asked)].sort();
const htmlWidget = (code) => `<div data-element-type="html">${code}</div>`;

test("pictures, styles and a custom widget's requests wait for Accept", async ({ page, visit }) => {
  const asked = await standInForThirdParties(page);
  await visit(SITE, { config });
  await expect(page.getByRole('button', { name: 'Load frame.test' })).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(hostsOf(asked)).toEqual(ALLOWED);
  await pressButton(page, 'Accept');
  await expect.poll(() => hostsOf(asked)).toEqual(EVERYONE);
  await expect.poll(() => page.evaluate(() => record.sort())).toEqual(['fetched', 'got']);

  asked.length = 0;
  await page.reload();
  await expect.poll(() => hostsOf(asked)).toEqual(EVERYONE);
});

test('after Refuse nothing goes out, and the requests fail instead of hanging', async ({ page, visit }) => {
  const asked = await standInForThirdParties(page);
  await visit(SITE, { config });
  await pressButton(page, 'Refuse');
  await expectRecord(page, ['fetch failed', 'get failed']);
  await page.reload();
  await expectRecord(page, ['fetch failed', 'get failed']);
  await page.waitForLoadState('networkidle');
  expect(hostsOf(asked)).toEqual(ALLOWED);
});

test('without opt-in, a page gets no guard and no mark', async ({ request, host }) => {
  const { url } = await host(SITE);
  for (const path of ['/', '/own.css']) expect(await (await request.get(url + path)).text()).not.toMatch(/guard|held/);
});

test('an embed and its helper script have one placeholder, which lets through what they need and no more', async ({
  page,
  visit,
}) => {
  const asked = await standInForThirdParties(page, { 'helper.test': 'fetch("https://helpers-api.test/")' });
  const frame = '<iframe title="Form" src="https://form.test/"></iframe>';
  const helper = '<script src="https://helper.test/a.js"></script>';
  const hidden = '<iframe hidden src="https://hidden.test/"></iframe>';
  const content = [`<div>${frame}</div>${helper}`, helper + frame, hidden + helper].map(htmlWidget).join('');
  await visit(publishedPage({ content: `${content}<img alt="" src="https://img.test/a.png">` }), { config });
  const buttons = page.locator('.porchlight-placeholder button');
  await expect(buttons).toHaveText(['Load form.test', 'Load form.test', 'Load helper.test']);
  await buttons.first().click();
  await expect.poll(() => hostsOf(asked)).toEqual(['form.test', 'helper.test', 'helpers-api.test']);
  await pressButton(page, 'Load helper.test');
  await expect.poll(() => hostsOf(asked)).toEqual(['form.test', 'helper.test', 'helpers-api.test', 'hidden.test']);
});

test('a library from a CDN waits, and then runs ahead of the code that needs it', async ({ page, visit }) => {
  const asked = await standInForThirdParties(page);
  const content = `<script src="https://code.jquery.com/jquery-3.6.0.min.js"></script><script src="https://unpkg.com/a.js"></script>
    <output></output><script>$('output').text('Library ' + window['unpkg.com'])</script>`;
  await visit(publishedPage({ content }), { config });
  await expect(page.locator('output')).toHaveText('Library undefined');
  expect(asked).toEqual([]);
  await pressButton(page, 'Accept');
  await expect(page.locator('output')).toHaveText('Library ran');
});
