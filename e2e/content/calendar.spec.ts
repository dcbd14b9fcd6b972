import { publishedPage } from '../support/pages';
import { expect, expectAccessible, PHONE, pressButton, test } from '../support/test';

const COMMANDS = '**/wpl/site/test-site';
const ID = 'studio@group.example';
const PAGE = publishedPage({
  content: `<div class="dm-google-calendar" data-public-calendar-id="${btoa(ID)}" data-calendar-view="Monthly"
    data-week-start-on="Monday" data-time-format="24"><div class="calendar-container">As published</div></div>`,
});
const ICS = `BEGIN:VCALENDAR
BEGIN:VEVENT
UID:1
SUMMARY:<img src=x> Wheel
LOCATION:The yard
DTSTART:20240110T200000Z
DTEND:20240110T210000Z
RRULE:FREQ=MONTHLY
END:VEVENT
END:VCALENDAR`;
const SITE = { 'index.html': PAGE, [`_data/calendars/${ID}.ics`]: ICS };
const timezoneId = 'Asia/Tokyo';

function monthAt(offset) {
  const today = new Date(new Date().toLocaleString('en-US', { timeZone: timezoneId }));
  const month = new Date(today.getFullYear(), today.getMonth() + offset);
  return month.toLocaleDateString('en', { month: 'long', year: 'numeric' });
}

test.use({ timezoneId });

for (const renderer of ['react', 'lite']) {
  test(`months and views, in the visitor’s zone (${renderer})`, async ({ page, visit, logs }) => {
    await visit(SITE, { config: { renderer } });
    await expect(page.getByRole('columnheader').first()).toHaveText('Mon');
    await expect(page.locator('[data-date$="-11"] .calendar-event')).toHaveText('05:00 <img src=x> Wheel');
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Next month' }).dblclick();
    await expect(page.getByRole('table', { name: monthAt(2) })).toBeVisible();
    await expect(page.getByRole('status')).toHaveText(monthAt(2));
    await expect(page.getByRole('button', { name: 'Next month' })).toBeFocused();
    await pressButton(page, 'Agenda');
    await expect(page.locator('.agenda-day')).toContainText('05:00 – 06:00 <img src=x> Wheel The yard');
    await pressButton(page, 'Today');
    await expect(page.getByRole('status')).toHaveText(monthAt(0));
    expect(logs).toEqual([]);

    await page.route(COMMANDS, (route) => route.abort(), { times: 1 });
    await pressButton(page, 'Previous month');
    await expect(page.getByRole('alert')).toContainText('did not load');
    await pressButton(page, 'Previous month');
    await expect(page.getByRole('status')).toHaveText(monthAt(-1));
  });
}

test('a configured feed is read once, and shown in its own zone', async ({ page, visit, standIn }) => {
  let reads = 0;
  const feed = await standIn((_, response) => response.end(++reads && ICS));
  await visit(PAGE, { config: { calendars: { [ID]: { feed, timeZone: 'Asia/Kolkata' } } } });
  await pressButton(page, 'Next month');
  await expect(page.getByRole('status')).toHaveText(monthAt(1));
  await expect(page.locator('.event-time')).toHaveText('01:30');
  expect(reads).toBe(1);
});

test('a broken feed, an unknown id or a static host leaves the published month', async ({
  page,
  visit,
  standIn,
  logs,
}) => {
  const feed = await standIn((_, response) => response.end('<html>Over quota</html>'));
  for (const config of [{ calendars: { [ID]: { feed } } }, {}, { staticHost: true }]) {
    await visit(PAGE, { config });
    await expect(page.getByRole('link', { name: 'Open in Google' })).toHaveAttribute('href', /src=studio%40group/);
    await expect(page.getByText('As published')).toBeVisible();
  }
  expect(logs).toEqual([expect.stringContaining('cannot be read'), expect.stringContaining(`${ID}.ics`)]);
});

test('it makes the builder’s call and draws the builder’s reply', async ({ page, visit }) => {
  const commands = [];
  await page.route(COMMANDS, (route) => {
    const googleCalendarMarkup = `<div class="dm-google-calendar"><div class="calendar-container">
      <div class="month-navigation">Theirs</div><div class="weeks-container">Reply ${commands.push(route.request().postDataJSON())}</div></div></div>`;
    route.fulfill({ json: { googleCalendarMarkup } });
  });
  await visit(PAGE);
  await pressButton(page, 'Previous month');
  await expect(page.locator('.calendar-container')).toHaveText('Reply 2');
  expect(commands[1]).toMatchObject({
    commandID: 'd1_loadNewGoogleCalendar',
    'data-public-calendar-id': btoa(ID),
    'data-navigation-months': '-1',
    'data-week-start-on': 'Monday',
    device: 'desktop',
    timezone: timezoneId,
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('the demo’s calendar has its classes, and fits', async ({ page, visit, logs }) => {
    await visit('demo/site', { path: '/calendar.html' });
    await pressButton(page, 'Agenda');
    await expect(page.locator('.agenda-container')).toContainText('18:30 – 20:30 Wheel for beginners');
    await expectAccessible(page);
    await pressButton(page, 'Month');
    await expect(page.getByRole('table')).toContainText('Wood firing');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    expect(logs).toEqual([]);
  });
});
