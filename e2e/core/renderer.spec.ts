import { publishedPage } from '../support/pages';
import { expect, PHONE, recordChunks, test } from '../support/test';

const COUNTDOWN = '<div class="dmCountdown" data-date="2999-01-01"><p class="countdown-clock"><b class="number days">';

test('a popup, a bar, the consent prompts and a countdown load no renderer', async ({ page, visit }) => {
  const loaded = recordChunks(page, ['react', 'lite', 'signals']);
  await visit(publishedPage({ content: `<p id="offer">Offer</p>${COUNTDOWN}</b></p></div>` }), {
    config: { consent: 'opt-in' },
  });
  await expect(page.getByRole('timer')).toHaveText(/^\d{6}$/);
  await expect(page.getByRole('button', { name: 'Accept' })).toBeVisible();
  await page.evaluate(() => runtime.notify({ markup: 'Hello' }));
  await expect(page.getByText('Hello')).toBeInViewport();
  await page.evaluate(() => porchlight.open('popup', { content: '#offer' }));
  await expect(page.getByRole('dialog')).toContainText('Offer');
  expect(loaded()).toEqual([]);
});

async function renderersLoaded(page, visit) {
  const loaded = recordChunks(page, ['react', 'lite']);
  await visit(publishedPage({ content: '<div id="later"></div>' }));
  expect(loaded()).toEqual([]);
  await page.evaluate(() => {
    document.getElementById('later').innerHTML = '<div class="dmSignup"></div>';
    return porchlight.mount();
  });
  await expect(page.locator('.dmSignup')).not.toBeEmpty();
  return loaded();
}

for (const [hint, expected] of [
  [{ deviceMemory: 8 }, 'react'],
  [{ deviceMemory: 2 }, 'lite'],
  [{ deviceMemory: 8, connection: { saveData: true } }, 'lite'],
]) {
  test(`a desktop with ${JSON.stringify(hint)} gets ${expected}, once a widget needs it`, async ({ page, visit }) => {
    await page.addInitScript((hints) => {
      for (const [name, value] of Object.entries(hints)) Object.defineProperty(navigator, name, { value });
    }, hint);
    expect(await renderersLoaded(page, visit)).toEqual([expected]);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);
  test('the renderer is lite', async ({ page, visit }) => {
    expect(await renderersLoaded(page, visit)).toEqual(['lite']);
  });
});
