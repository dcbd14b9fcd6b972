import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { formatVitalsReport } from '../../../host/commands/vitals/format';
import { renderVitalsReport } from '../../../host/commands/vitals/html-report';
import { rate } from '../../../host/commands/vitals/report';
import { DAY_MILLISECONDS, vitals } from '../../../host/commands/vitals/vitals';
import { openDatabase } from '../../../host/database/open';
import { dayOf, saveVisits } from '../../../host/features/vitals/store';
import { folderWith } from '../../support/folders';

const test = suite('vitals report');

const NOW = Date.now();
const daysAgo = (count) => dayOf(NOW - count * DAY_MILLISECONDS);
const arrival = (figures, age = 1) => ({
  day: daysAgo(age),
  visit: { page: '/', device: 'mobile', navigation: 'load', failures: [], ...figures },
});

async function reportOf(arrivals, options?) {
  const data = folderWith();
  const database = await openDatabase(data);
  await saveVisits(database, arrivals, 1000);
  await database.destroy();
  return vitals({ data, ...options });
}

test("the guide's worked example: of ten visits the eighth counts, and only the slow ones name the cause", async () => {
  const blamed = (value) => (value > 2500 ? { element: '#top img', widget: 'image-slider' } : { element: 'h1' });
  const paints = [3100, 900, 1200, 9000, 1500, 1800, 2000, 2600, 2200, 2400];
  const report = await reportOf(paints.map((value) => arrival({ lcp: { value, ...blamed(value) } })));
  const lcp = { p75: 2600, rating: 'needs-improvement', visits: 10, cause: { ...blamed(9000), visits: 3 } };
  assert.equal(report.pages, [{ page: '/', device: 'mobile', visits: 10, lcp, failures: [] }]);
  assert.match(
    formatVitalsReport(report),
    '/ on mobile: 10 visits\n  LCP  2,600 ms  needs improvement  10 visits  #top img in the widget image-slider',
  );
});

test('pages, devices and days are kept apart, and a figure counts only the visits that have it', async () => {
  const report = await reportOf([
    ...[400, 100, 300, 200].map((value) => arrival({ inp: { value }, cls: { value: value / 1000 } }, 3)),
    arrival({ failures: ['drawer', 'form'] }),
    arrival({ page: '/shop', inp: { value: 900, element: 'a#buy' }, failures: ['form'] }),
    arrival({ device: 'desktop', inp: { value: 16 } }),
  ]);
  const brief = (rows) => rows.map((row) => [row.page ?? row.day, row.device, row.visits, row.inp.p75, row.inp.visits]);
  assert.equal(brief(report.pages), [
    ['/', 'mobile', 5, 300, 4],
    ['/', 'desktop', 1, 16, 1],
    ['/shop', 'mobile', 1, 900, 1],
  ]);
  assert.equal(brief(report.days), [
    [daysAgo(3), 'mobile', 4, 300, 4],
    [daysAgo(1), 'mobile', 2, 900, 1],
    [daysAgo(1), 'desktop', 1, 16, 1],
  ]);
  const [mobile] = report.devices;
  assert.equal([report.visits, mobile.inp.p75, mobile.cls.p75, mobile.lcp], [7, 400, 0.3, undefined]);
  assert.equal(mobile.inp.cause, { element: 'a#buy', visits: 1 });
  assert.match(formatVitalsReport(report), 'Failed: form (2 visits), drawer (1 visit)');
  assert.match(renderVitalsReport(report), `<title>${daysAgo(3)} on mobile: 300 ms, from 4 visits</title>`);
});

test('a figure on a threshold has the better rating', () => {
  for (const [vital, values] of Object.entries({
    lcp: [2500, 2501, 4000, 4001],
    inp: [200, 201, 500, 501],
    cls: [0.1, 0.1001, 0.25, 0.2501],
  })) {
    assert.is(values.map((value) => rate(vital, value)).join(), 'good,needs-improvement,needs-improvement,poor');
  }
});

test('older visits are left out unless they are asked for', async () => {
  const arrivals = [1, 20, 40].map((age) => arrival({}, age));
  for (const [days, visits] of [
    [undefined, 2],
    [7, 1],
    [60, 3],
  ])
    assert.is((await reportOf(arrivals, { days })).visits, visits);
});

test("a visitor's words stay text in the page", async () => {
  const markup = '"><script>alert(1)</script>';
  const lcp = { value: 1, element: markup, widget: markup };
  const page = renderVitalsReport(await reportOf([arrival({ page: `/${markup}`, lcp, failures: [markup] })]));
  assert.not.match(page, '<script');
  assert.match(page, '/&quot;&gt;&lt;script&gt;');
});

test('a long report is cut, and says so', async () => {
  const report = await reportOf(Array.from({ length: 120 }, (_, index) => arrival({ page: `/${index}` })));
  assert.is(report.pages.length, 120);
  assert.is(formatVitalsReport(report).match(/^\/\d+ on/gm).length, 100);
  assert.match(renderVitalsReport(report), 'the 100 most visited of 120');
});

test('no visits is an answer, and a wrong folder or period is named', async () => {
  const empty = await vitals({ data: folderWith() });
  for (const text of [formatVitalsReport(empty), renderVitalsReport(empty)]) assert.match(text, 'No visits from');
  const failureOf = (options) => vitals(options).then(assert.unreachable, ({ message }) => message);
  assert.match(await failureOf({ data: `${folderWith()}/none` }), 'does not exist');
  for (const days of [0, 1.5, Number.NaN]) assert.match(await failureOf({ days }), '--days takes a whole number');
});

test.run();
