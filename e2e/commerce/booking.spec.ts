import { test } from '../content/support';
import { toBase64Json } from '../support/pages';
import { expect, expectLog } from '../support/test';

const SERVICE = /bookings\.test/;
const SCRIPT = 'window.Bookings = { opened: [], open(options) { this.opened.push(options); } };';
const BUTTON = `<a href="/book" data-booking-script="https://bookings.test/embed.js" data-booking-open="Bookings.open"
  data-booking-config="${toBase64Json({ room: 'café' })}">Book</a>`;
const button = (page) => page.getByRole('button', { name: 'Book', exact: true });

test('the script loads on the first press, after consent, and is called on each', async ({
  page,
  show,
  serveScript,
}) => {
  const asked = await serveScript(SERVICE, SCRIPT);
  const opened = () => page.evaluate(() => window.Bookings?.opened);
  const { url } = await show(BUTTON, { config: { consent: 'opt-in' } });
  await button(page).click();
  const allow = page.getByRole('button', { name: 'Load bookings.test' });
  await expect(allow).toBeVisible();
  expect(asked).toEqual([]);
  const wayRound = page.getByRole('link', { name: 'Go to the booking page' });
  await expect(wayRound).toHaveAttribute('href', `${url}/book`);
  await allow.click();
  await expect(wayRound).toHaveCount(0);
  await expect.poll(opened).toEqual([{ room: 'café' }]);
  await button(page).click();
  await expect.poll(opened).toHaveLength(2);
  expect(asked).toHaveLength(1);
});

for (const [fault, script, cause] of [
  ['is blocked', undefined, 'Loading script'],
  ['lacks the function', '', 'the script did not define Bookings.open'],
  ['throws', 'window.Bookings = { open() { throw new Error("No rooms"); } }', 'No rooms'],
]) {
  test(`a script that ${fault} leaves a link and the error`, async ({ page, show, serveScript, logs }) => {
    await serveScript(SERVICE, script);
    const { url } = await show(BUTTON);
    await button(page).click();
    await expect(page.getByRole('alert').getByRole('link')).toHaveAttribute('href', `${url}/book`);
    await expectLog(logs, new RegExp(`Error to open booking configuration from external JS file: ${cause}`));
  });
}

test('a script that never comes is given up on', async ({ page, show, logs }) => {
  await page.clock.install();
  await page.route(SERVICE, () => {});
  await show(BUTTON);
  await button(page).click();
  await expect(button(page)).toHaveAttribute('aria-busy', 'true');
  await page.clock.fastForward(15_000);
  await expect(page.getByRole('alert')).toContainText('Booking cannot be opened just now.');
  await expectLog(logs, /no answer after 15 s/);
});
