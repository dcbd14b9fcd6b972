// Runs the cases beside this file on each major version of React, against the built package.
import { createRequire } from 'node:module';
import { GlobalRegistrator } from '@happy-dom/global-registrator';
import { buildSync } from 'esbuild';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { folderWith } from '../support/folders';
import { REACT_VERSIONS } from '../support/react';

const require = createRequire(import.meta.url);

// In a bundle, React's `act` waits on message channels, and Node's would keep the process alive.
const CHANNEL =
  'class MessageChannel { port1 = {}; port2 = { postMessage: () => setImmediate(this.port1.onmessage) } }';

/** Returns a function that loads a new copy of the bundle, as a server and a browser each have their own. */
function bundle(alias) {
  const outfile = `${folderWith()}/cases.cjs`;
  buildSync({
    entryPoints: ['tests/react/cases/index.ts'],
    outfile,
    alias,
    bundle: true,
    banner: { js: CHANNEL },
    platform: 'node',
    jsx: 'automatic',
  });
  return () => {
    delete require.cache[outfile];
    return require(outfile);
  };
}

for (const [major, alias] of Object.entries(REACT_VERSIONS)) {
  const test = suite(`components on React ${major}`);
  const load = bundle(alias);
  const server = load();
  const consoleBefore = { ...console };
  let complaints;
  let browser;

  test.before.each(() => {
    complaints = [];
    console.error = console.warn = (...words) => complaints.push(words.map(String).join(' '));
  });
  test.after.each(() => Object.assign(console, consoleBefore));
  test.after(async () => {
    if (browser) await GlobalRegistrator.unregister();
  });

  let html;
  test('a server with no window renders them all, and says nothing', async () => {
    assert.is(server.version.split('.')[0], major);
    html = await server.renderEverything();
    server.checkServersHtml(html);
    assert.equal(complaints, []);
  });

  for (const name of Object.keys(server.cases)) {
    test(name, async () => {
      if (!browser) {
        GlobalRegistrator.register({ url: 'https://site.test/' });
        browser = load();
      }
      await browser.run(name, { html, complaints });
      assert.equal(complaints, []);
    });
  }

  test.run();
}
