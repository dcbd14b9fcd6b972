// Holds the built files and the demo to budgets.json. `--sizes` skips the part that needs a browser.
import { chromium } from '@playwright/test';
import { launchOptions } from '../tools/chromium';
import budgets from './budgets.json';
import { checkScroll, measureScroll } from './jank';
import { checkSizes, measureFiles } from './sizes';
import { startHost } from './start-host';

const VIEWPORTS = { phone: { width: 390, height: 844 }, desktop: { width: 1280, height: 800 } };

async function checkDemoScrolling(): Promise<string[]> {
  const host = await startHost('demo/site');
  const browser = await chromium.launch(launchOptions);
  const failures: string[] = [];
  try {
    for (const path of budgets.scroll.pages) {
      for (const [device, viewport] of Object.entries(VIEWPORTS)) {
        const page = await browser.newPage({ viewport });
        await page.goto(host.url + path);
        const cost = await measureScroll(browser, page);
        console.log(
          `${path} on a ${device}: ${cost.forcedLayouts} forced layouts in ${cost.frames} frames of scrolling`,
        );
        failures.push(...checkScroll(`${path} on a ${device}`, cost, budgets.scroll.forcedLayoutsPerFrame));
        await page.close();
      }
    }
  } finally {
    await browser.close();
    await host.close();
  }
  return failures;
}

const files = measureFiles();
const sizeBudgets: Record<string, number> = budgets.gzipBytes;
console.table(Object.fromEntries(files.map(({ name, gzipBytes }) => [name, { gzipBytes, budget: sizeBudgets[name] }])));

const failures = [
  ...checkSizes(files, sizeBudgets),
  ...(process.argv.includes('--sizes') ? [] : await checkDemoScrolling()),
];
for (const failure of failures) console.error(`Budget broken: ${failure}`);
process.exitCode = failures.length ? 1 : 0;
