import { swappable, swapTo } from '../pages/site';
import { chunkUrl, expect, recordRequests, setTabHidden, test } from '../support/test';

const GTAG = '<script>dataLayer = []; function gtag() { dataLayer.push(arguments) }</script>';
const BUTTONS = `<div onclick="return false">
<a class="dmCall" href="tel:5550100" phone="555 0100" onclick="return dm_gaq_push_event('ClickToCall', 'Call', null)"><span class="text">Call us</span></a>
<a class="dmEmail" href="mailto:a@example.test">Write</a> <a class="dmMap" href="/map" target="_blank">Find</a></div>`;

const sent = (page) =>
  page.evaluate(() =>
    dataLayer.map((entry) => (entry.length ? [...entry] : entry)).filter((entry) => entry[0] !== 'consent'),
  );

/** Emits events, and resolves once the tracker has them. */
const emit = (page, ...events) =>
  page.evaluate(async (list) => {
    for (const [name, value] of list) porchlight.events.emit(name, value);
    await porchlight.load('analytics');
    await porchlight.load('analytics');
  }, events);

test('call, email and map buttons count once each, and a computer shows the number', async ({ page, visit }) => {
  const bodyEnd = `<script>_dm_gaq = { externalGaqID: 'G-OWNER' }; heard = [];
    dmAPI.subscribeToAllEvents((key) => heard.push(key))</script>`;
  await visit(swappable('home', BUTTONS, { head: GTAG, bodyEnd }));
  for (const name of ['Call us', 'Write', 'Find']) await page.getByText(name).click();
  await expect(page.locator('.dmCall')).toHaveText('555 0100', { useInnerText: true });
  await expect
    .poll(() => sent(page))
    .toEqual(
      ['ClickToCall', 'ClickToEmail', 'ClickToMap'].map((name) => [
        'event',
        name,
        { send_to: 'G-OWNER', event_category: name },
      ]),
    );
  expect(await page.evaluate(() => heard)).toEqual(['CLICK_TO_CALL', 'EMAIL_BUTTON_CLICK', 'MAP_BUTTON_CLICK']);
});

test('events wait 500 ms, or until the page hides, and carry no answers', async ({ page, visit }) => {
  await page.clock.install();
  await visit(swappable('home', '', { head: '<script>dataLayer = []</script>' }));
  await page.clock.pauseAt(Date.now() + 600_000);
  const answers = [{ name: 'Email', value: 'a@example.test' }];
  const coupon = ['event-CouponWidget', 'Spring'];
  await emit(page, ['form_submission', answers], ['form_integration', 'webhook'], coupon, coupon);
  await page.clock.runFor(499);
  expect(await sent(page)).toEqual([]);
  await page.clock.runFor(1);
  await emit(page, ['event-link_click', { ruleType: 'bar', ruleId: 7 }], ['event-ruleTriggered', { ruleId: 7 }]);
  expect(await sent(page)).toHaveLength(3);
  await setTabHidden(page, true);
  expect(await sent(page)).toEqual([
    { event: 'form_submission', event_category: 'form_submission' },
    { event: 'webhook', event_category: 'form_integration' },
    { event: 'CouponWidget', event_category: 'CouponWidget', event_label: 'Spring' },
    { event: 'link_click', event_category: 'link_click', event_label: 'bar__7' },
  ]);
});

for (const pageViews of [false, true]) {
  test(`a swap is one page view, with pageViews ${pageViews}`, async ({ page, visit }) => {
    const site = { 'index.html': swappable('home', '', { head: GTAG }), 'a.html': swappable('a') };
    const { url } = await visit(site, { config: { analytics: { pageViews } } });
    await swapTo(page, '/a');
    const address = `${url}/a`;
    await expect
      .poll(() => sent(page))
      .toEqual([
        {
          event: 'dPageView',
          'Page Path': '/a',
          'Page URL': address,
          'Page Hostname': '127.0.0.1',
          Referrer: `${url}/`,
        },
        ...(pageViews ? [['event', 'page_view', { page_location: address, page_title: 'Test: a' }]] : []),
      ]);
  });
}

test('nothing is tracked before consent, in the preview or with tracking off', async ({ page, visit }) => {
  const downloads = recordRequests(page, chunkUrl('analytics'));
  await visit(swappable('home', '', { head: GTAG }), { config: { consent: 'opt-in' } });
  await page.evaluate(() => porchlight.events.emit('event-Share', 'before'));
  await page.evaluate(() => porchlight.consent.choose('granted'));
  expect(downloads).toEqual([]);
  await emit(page, ['event-Share', 'after']);
  await setTabHidden(page, true);
  expect(await sent(page)).toEqual([['event', 'Share', { event_category: 'Share', event_label: 'after' }]]);

  for (const [path, parameters] of [['/?preview=true'], ['/?cssOptimization'], ['/', { disableTracking: true }]]) {
    await visit(swappable('home', '', { head: GTAG, parameters }), { path });
    await emit(page, ['event-Share']);
    await setTabHidden(page, true);
    expect(await sent(page), path).toEqual([]);
  }
});
