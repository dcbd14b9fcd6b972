import { FAR_BELOW } from '../support/pages';
import { afterNextPaint, expect, expectAccessible, expectLog } from '../support/test';
import { test } from './support';

const countdown = (attributes, message = '<div class="countdown-message">We are open</div>') =>
  `<div class="dmCountdown" ${attributes}><div class="countdown"><div class="countdown-clock"><div class="container">
  ${['days', 'hours', 'minutes', 'seconds'].map((unit) => `<div class="number ${unit}"></div>`).join('')}
  </div></div>${message}</div></div>`;
// Chicago's clocks go forward the night before.
const OPENING = 'data-date="2027-03-14" data-time="12:00" data-time-zone="America/Chicago"';

test.use({ timezoneId: 'Asia/Tokyo' });

test('counts across a change of the clocks, rests unseen, and ends with its message', async ({ page, show }) => {
  const numbers = page.locator('.number');
  await page.clock.setFixedTime('2027-03-13T12:00:00-06:00');
  await show(countdown(OPENING) + FAR_BELOW);
  await expect(numbers).toHaveText(['00', '23', '00', '00']);
  await expect(page.getByRole('timer')).toHaveAccessibleName('Time left: 0 d, 23 h, 0 min');
  await expect(page.getByText('We are open')).toBeHidden();
  expect((await numbers.last().boundingBox()).y).toBe((await numbers.first().boundingBox()).y);
  await page.clock.setFixedTime('2027-03-13T12:00:01-06:00');
  await expect(numbers).toHaveText(['00', '22', '59', '59']);
  await expectAccessible(page, '.dmCountdown');

  await page.evaluate(() => scrollTo(0, 3000));
  await afterNextPaint(page);
  await afterNextPaint(page);
  await page.clock.setFixedTime('2027-03-14T11:59:50-05:00');
  await page.clock.runFor(3000);
  await expect(numbers).toHaveText(['00', '22', '59', '59']);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(numbers).toHaveText(['00', '00', '00', '10']);

  await page.clock.setFixedTime('2027-03-14T12:00:00-05:00');
  await expect(page.getByRole('alert')).toHaveText('We are open');
  await expect(page.getByRole('timer')).toBeHidden();
});

test('one that is over keeps its zeros if asked to, and takes only words from data-message', async ({ page, show }) => {
  const message = Buffer.from('<p>Café &lt;b&gt; open</p><img src="/x.png">').toString('base64');
  await show(countdown(`data-date="2020-01-01" data-display-counter="true" data-message="${message}"`, ''));
  await expect(page.locator('.countdown-message')).toHaveText('Café <b> open');
  await expect(page.locator('.countdown-message *')).toHaveCount(0);
  await expect(page.getByRole('timer')).toHaveText('00000000');
  await expect(page.getByRole('timer')).toBeVisible();
});

test('an unknown zone is named in the log, and nothing is hidden', async ({ page, show, logs }) => {
  await show(countdown('data-date="2030-01-01" data-time-zone="Mars/Olympus"'));
  await expectLog(logs, /countdown: could not start.*Mars\/Olympus/);
  await expect(page.getByText('We are open')).toBeVisible();
});
