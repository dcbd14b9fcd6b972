// Swaps the demo's pages 200 times and checks that nothing piles up.
import { type CDPSession, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../tools/chromium';
import { failOn } from '../results';
import { startHost } from '../start-host';

const SWAPS = 200;
// Pages with forms, galleries, sliders and backgrounds. Both counts are multiples, so each reading is of one page.
const ROUND = ['/gallery', '/contact', '/studio', '/classes', '/'];
// Chunks load and the engine optimises during these.
const WARM_UP_SWAPS = 50;
const ALLOWED_GROWTH = { listeners: 0, nodes: 0, heapKb: 500 };

async function swap(page: Page, count: number) {
  for (let index = 0; index < count; index++) {
    await page.evaluate(`(async () => {
      await porchlight.navigate('${ROUND[index % ROUND.length]}');
      await Promise.all(porchlight.widgets().map((widget) => widget.start()));
    })()`);
  }
}

async function measure(page: Page, session: CDPSession) {
  await page.locator('.porchlight-loader').waitFor({ state: 'detached' });
  // Nodes that scripts held are freed only by a later pass.
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  return { listeners: jsEventListeners, nodes, heapKb: Math.round(usedSize / 1000) };
}

const server = await startHost('demo/site');
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  let loads = 0;
  page.on('load', () => loads++);
  await page.goto(server.url);
  await page.evaluate("porchlight.open('router')");
  const session = await page.context().newCDPSession(page);
  await swap(page, WARM_UP_SWAPS);
  const before = await measure(page, session);
  await swap(page, SWAPS);
  const after = await measure(page, session);
  console.table({ before, after });

  const problems = (['listeners', 'nodes', 'heapKb'] as const)
    .filter((name) => after[name] - before[name] > ALLOWED_GROWTH[name])
    .map((name) => `${name} grew by ${after[name] - before[name]} in ${SWAPS} swaps`);
  if (loads !== 1) problems.push('a page was loaded in full, so swaps were not measured');
  failOn(problems);
} finally {
  await browser.close();
  await server.close();
}
