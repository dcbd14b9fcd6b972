// The manual's widget, built by the manual's two recipes.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { folderWith } from '../../tests/support/folders';
import { samples } from '../../tests/support/manual';
import { publishedPage, TALL_CONTENT } from '../support/pages';
import { expect, pressButton, recordChunks, scrollPage, test } from '../support/test';

/** What a module calls as it loads, before the page has a renderer. */
const SECOND_WIDGET = `
import { createContext, forwardRef, memo, useContext } from 'react';
import { Drawer } from 'porchlight/react';
const Town = createContext('nowhere');
const Name = memo(forwardRef((props, ref) => <b ref={ref}>{useContext(Town)}</b>));
const Where = () => <Town.Provider value="Elmton"><Drawer label="Where" trigger="Find us"><Name /></Drawer></Town.Provider>;
defineWidget({ name: 'where', selector: '.where', when: 'ready', component: Where });`;

function build(command) {
  const app = folderWith({
    'package.json': { type: 'module' },
    'widget.tsx': samples('tsx').find(({ text }) => text.includes('component:')).text + SECOND_WIDGET,
    'vite.config.js': samples('js vite')[0].text,
  });
  // A copy, since from inside a link the name `porchlight` would lead nowhere.
  for (const part of ['package.json', 'dist'])
    cpSync(part, `${app}/node_modules/porchlight/${part}`, { recursive: true });
  symlinkSync(path.resolve('node_modules/@preact'), `${app}/node_modules/@preact`);
  const PATH = `${path.resolve('node_modules/.bin')}${path.delimiter}${process.env.PATH}`;
  execFileSync('sh', ['-ec', command], { cwd: app, env: { ...process.env, PATH }, stdio: 'pipe' });
  return readFileSync(`${app}/dist/widget.js`, 'utf8');
}

for (const [bundler, command, renderer] of [
  ['esbuild', samples('sh esbuild')[0].text, 'lite'],
  ['Vite', 'vite build', 'react'],
]) {
  test(`a component built by ${bundler} brings no React, and is drawn by ${renderer}`, async ({
    page,
    visit,
    logs,
  }) => {
    const script = build(command);
    expect(gzipSync(script).length).toBeLessThan(12_000);
    const loaded = recordChunks(page, ['react', 'lite']);
    const content = `<p class="where"></p>${TALL_CONTENT}<p class="call-us" data-phone="5550142">Served</p>`;
    const html = publishedPage({ content, head: '<script src="/widget.js" defer></script>' });
    await visit({ 'index.html': html, 'widget.js': script }, { config: { renderer } });

    await pressButton(page, 'Find us');
    await expect(page.getByRole('dialog', { name: 'Where' })).toContainText('Elmton');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: 'Find us' })).toBeFocused();
    await scrollPage(page, 500);
    await expect(page.getByRole('link', { name: 'Call us' })).toHaveAttribute('href', 'tel:5550142');
    await pressButton(page, 'Not now');
    await expect(page.locator('.call-us')).toBeEmpty();
    expect({ loaded: loaded(), logs }).toEqual({ loaded: [renderer], logs: [] });
  });
}
