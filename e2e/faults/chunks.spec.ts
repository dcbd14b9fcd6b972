import { builtFiles, expect, startAllWidgets, test } from '../support/test';
import { EXTRA_PAGES, SCENES } from './scenes';
import { createBlocker, demoConfig, demoFiles, hurryRetries } from './support';

const NOT_CHUNKS = ['porchlight', 'head', 'push-worker', 'consent-guard'];

function preparePage() {
  const texts = () => {
    const walker = document.createTreeWalker(document.querySelector('#dm_content') ?? document, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) if (/[a-z]{2}/.test(walker.currentNode.data)) found.push(walker.currentNode);
    return found;
  };
  let published;
  addEventListener('DOMContentLoaded', () => (published = new Set(texts().map(({ data }) => data.trim()))), true);

  /** The words that the server sent, and that can be read once any fade is over. */
  window.readableWords = () => {
    for (const animation of document.getAnimations()) animation.cancel();
    return texts()
      .filter(({ parentElement }) => parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
      .map(({ data }) => data.trim())
      .filter((text) => published.has(text));
  };

  window.fillAndSend = () => {
    for (const field of document.querySelectorAll('.required > :is(input, textarea)')) field.value ||= 'a@example.com';
    document.querySelector('[type=submit]').click();
  };
  // A phone link would open another program.
  addEventListener('click', (event) => event.target.closest('[href^=tel]') && event.preventDefault());
}

test('each chunk in turn fails alone, is logged by name, and hides nothing', async ({ page, host, logs, uncaught }) => {
  test.setTimeout(600_000);
  const demo = await host({ ...demoFiles(), ...EXTRA_PAGES });
  const untried = new Map(
    builtFiles.filter(({ name }) => !NOT_CHUNKS.includes(name)).map(({ name, file }) => [name, file]),
  );
  const block = await createBlocker(page);
  await hurryRetries(page);
  await page.addInitScript(preparePage);

  async function load(url) {
    await page.goto(url, { waitUntil: 'domcontentloaded' });
    await startAllWidgets(page);
    return page.evaluate(() => ({
      widgets: porchlight.widgets().map(({ name, status }) => ({ name, status })),
      words: readableWords(),
    }));
  }

  for (const { path, needs = [], act, leadsTo, config, reducedMotion = 'reduce' } of SCENES) {
    if (!untried.size) break;
    const { url } = config ? await host(demo.folder, demoConfig(config)) : demo;
    await block();
    // Slides that change by themselves would show different words each time.
    await page.emulateMedia({ reducedMotion });
    const whole = await load(url + path);

    for (const chunk of [...whole.widgets.map(({ name }) => name), ...needs]) {
      if (!untried.has(chunk)) continue;
      await block(untried.get(chunk));
      untried.delete(chunk);
      await test.step(`${path} without ${chunk}`, async () => {
        logs.length = 0;
        const { widgets, words } = await load(url + path);
        const isNeeded = needs.includes(chunk);
        if (isNeeded && act) await page.evaluate(`void ${act}`);
        if (isNeeded && leadsTo) await page.waitForURL(url + leadsTo);
        const failure = `Loading chunk ${chunk} failed`;
        await expect
          .configure({ soft: true })
          .poll(() => logs.join('\n'), { message: chunk, intervals: [20] })
          .toContain(failure);

        const needsIt = ({ name }) =>
          isNeeded ? logs.some((line) => line.includes(`${name}: could not start: ${failure}`)) : name === chunk;
        expect
          .soft(
            {
              down: widgets.filter((widget) => widget.status !== 'mounted' && !needsIt(widget)),
              hidden: whole.words.filter((text) => !words.includes(text)),
              uncaught: uncaught.splice(0),
            },
            `without ${chunk}`,
          )
          .toEqual({ down: [], hidden: [], uncaught: [] });
      });
    }
  }
  expect([...untried.keys()], 'chunks that need a scene').toEqual([]);
});
