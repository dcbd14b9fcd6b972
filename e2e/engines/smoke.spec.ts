// The main journeys through the demo, in the two engines that the other tests leave out.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { serve } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { readInbox } from '../forms/support';
import { needs } from '../support/needs';
import { chunkUrl } from '../support/test';
import { firefox } from './firefox';
import { startGateway } from './gateway';
import { visitorIn } from './visitor';
import { webkit } from './webkit';

const NARROW = [600, 900];
const WIDE = [1260, 900];

for (const engine of [firefox, webkit]) {
  test.describe(engine.name, () => {
    needs(engine);
    // In order and in one worker, so that the browser starts once.
    test.describe.configure({ mode: 'default', timeout: 120_000 });

    const cleanUps = [];
    const onClose = (cleanUp) => cleanUps.unshift(cleanUp);
    let data, gateway, visitor;

    test.beforeAll(async () => {
      test.setTimeout(180_000);
      data = folderWith();
      const host = await serve({ site: 'demo/site', port: 0, data });
      onClose(host.close);
      gateway = await startGateway(host.url);
      onClose(gateway.close);
      visitor = visitorIn(await engine.launch(gateway.port, onClose), host.url);
    });

    test.afterEach(async () => {
      gateway.fails = () => false;
      expect(await visitor.read(() => problems)).toEqual([]);
    });

    test.afterAll(async () => {
      // One that fails must not leave the others' processes running.
      for (const cleanUp of cleanUps.splice(0)) await Promise.resolve().then(cleanUp).catch(console.error);
    });

    // WebKit keeps preloaded chunks in memory whatever their headers say, so a test that fails one must use it first.
    test('the drawer opens though its chunk fails twice, holds the focus and gives it back', async () => {
      const asked = [];
      gateway.fails = (url) => chunkUrl('drawer').test(url) && asked.push(url) && !url.endsWith('?r=2');
      await visitor.resize(...NARROW);
      await visitor.open('/');
      await visitor.seesNo('.layout-drawer a');
      await visitor.click('.layout-drawer-hamburger');
      await visitor.sees('.layout-drawer a');
      expect([...new Set(asked.map((url) => new URL(url).search))]).toEqual(['', '?r=1', '?r=2']);

      await visitor.press('Tab');
      await visitor.isAt('.layout-drawer *');
      await visitor.press('Escape');
      await visitor.seesNo('.layout-drawer a');
      await visitor.isAt('.layout-drawer-hamburger');
    });

    test('the browser reaches nothing but the host', async () => {
      const other = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
      onClose(() => other.close());
      await once(other, 'listening');
      let connections = 0;
      other.on('connection', () => connections++);
      const address = `127.0.0.1:${other.address().port}/`;

      await visitor.open('/');
      await visitor.read(async (to) => {
        await Promise.allSettled(['http', 'https'].map((scheme) => fetch(`${scheme}://${to}`)));
      }, address);
      expect(gateway.refused).toContain(`http://${address}`);
      expect(connections).toBe(0);
    });

    test('a sub-menu follows the mouse, also one that rested on it as the page loaded', async () => {
      const [parent, link] = ['.dmHeader .unifiednav__item_has-sub-nav', '.dmHeader .unifiednav__container_sub-nav a'];
      await visitor.resize(...WIDE);
      await visitor.open('/');
      await visitor.hover(parent);
      await visitor.sees(link);
      await visitor.press('Escape');
      await visitor.seesNo(link);

      await visitor.open('/');
      await visitor.reach(`${parent}[aria-expanded]`);
      await visitor.hover('#studio-news');
      await visitor.seesNo(link);
    });

    test('a gallery opens its lightbox, which moves on and closes', async () => {
      await visitor.open('/gallery');
      await visitor.click('.photo-gallery-done [data-image-url$="/pot-2.svg"]');
      await visitor.sees('.pswp--ui-visible img[src$="/pot-2.svg"]');
      await visitor.press('ArrowRight');
      await visitor.sees('.pswp img[src$="/pot-3.svg"]');
      await visitor.eventually(() => location.hash).toBe('#&gid=1&pid=3');
      await visitor.press('Escape');
      await visitor.eventually(() => [location.hash, !!document.querySelector('.pswp')]).toEqual(['', false]);
    });

    test('a slider moves by its arrow and by key', async () => {
      await visitor.open('/making');
      await visitor.reach('.dmImageSlider');
      await visitor.click('.dmImageSlider [aria-label="Pause slides"]');
      await visitor.click('.dmImageSlider [role=button][aria-label^="Slide 1 of"]');
      await visitor.click('.dmImageSlider [aria-label="Next slide"]');
      await visitor.sees('.dmImageSlider [aria-label^="Slide 2 of"][aria-hidden=false]');
      await visitor.press('ArrowRight');
      await visitor.sees('.dmImageSlider [aria-label^="Slide 3 of"][aria-hidden=false]');
    });

    test('a React widget draws and answers, though the renderer fails once', async () => {
      const failed = [];
      const renderers = [chunkUrl('react'), chunkUrl('lite')];
      gateway.fails = (url) => renderers.some((name) => name.test(url)) && !url.includes('?r=') && failed.push(url);
      await visitor.open('/members');
      await visitor.click('.signup-state .member-exits button');
      await visitor.sees('.login-state .member-exits');
      expect(failed).not.toEqual([]);
    });

    test('the form in a popup refuses a gap, and then reaches the database', async () => {
      const send = '#dmPopup .dmformsubmit input';
      await visitor.open('/classes');
      await visitor.click('[popup_target=book-a-class]');
      await visitor.click(send);
      await visitor.isAt('#dmPopup input[aria-invalid=true]');
      await visitor.type('test visitor');
      await visitor.click('#dmPopup input[type=email]');
      await visitor.type('visitor@example.com');
      await visitor.click('#dmPopup textarea');
      await visitor.type('two places');
      await visitor.click(send);
      await visitor.sees('#dmPopup .dmform-success');
      const answers = { Name: 'test visitor', Email: 'visitor@example.com', Message: 'two places' };
      expect(readInbox(data)).toMatchObject([{ answers }]);

      await visitor.press('Escape');
      await visitor.seesNo('#dmPopup');
      await visitor.isAt('[popup_target=book-a-class]');
    });
  });
}
