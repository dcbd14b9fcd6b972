import { JOURNEYS, NARROW } from '../support/demo-journeys';
import { expect, startAllWidgets, test } from '../support/test';
import { expectUsable, tabTo } from './checks';

test.use({ reducedMotion: 'reduce', viewport: NARROW });

for (const [name, { path, viewport, walk }] of Object.entries(JOURNEYS)) {
  test(`${name}: by keyboard alone, and usable while open`, async ({ page, visit, logs }) => {
    if (viewport) await page.setViewportSize(viewport);
    await visit('demo/site', { path });
    await startAllWidgets(page);
    async function press(control, key = 'Enter') {
      await tabTo(page, control);
      await page.keyboard.press(key);
    }
    await walk({ page, press, check: () => expectUsable(page) });
    expect(logs).toEqual([]);
  });
}
