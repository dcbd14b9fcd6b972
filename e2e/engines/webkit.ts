// WebKitGTK, through its WebDriver. It has no headless mode, so it draws on a virtual display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import which from 'which';
import { folderWith } from '../../tests/support/folders';

const KEYS = { Tab: '\uE004', Enter: '\uE007', Escape: '\uE00C', ArrowRight: '\uE014', ArrowDown: '\uE015' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startDriver(onClose) {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onClose(() => screen.kill());
  const display = `:${String(await once(screen.stdout, 'data')).trim()}`;

  const port = await freePort();
  // With the GPU emulated, two cores are too few.
  const env = { PATH: process.env.PATH, HOME: folderWith(), DISPLAY: display, WEBKIT_DISABLE_DMABUF_RENDERER: '1' };
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
  onClose(() => driver.kill());

  async function command(path, body, method = 'POST') {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => command('/status', undefined, 'GET')).toPass({ timeout: 30_000 });
  return command;
}

export const webkit = {
  name: 'WebKit',
  missing:
    ['WebKitWebDriver', 'Xvfb'].some((name) => !which.sync(name, { nothrow: true })) && 'webkit2gtk-driver and xvfb',

  async launch(proxyPort, onClose) {
    const command = await startDriver(onClose);
    const address = `127.0.0.1:${proxyPort}`;
    const proxy = { proxyType: 'manual', httpProxy: address, sslProxy: address };
    const { sessionId } = await command('/session', { capabilities: { alwaysMatch: { proxy } } });
    const send = (path, body, method) => command(`/session/${sessionId}${path}`, body, method);
    onClose(() => send('', undefined, 'DELETE'));

    const act = (type, actions) => send('/actions', { actions: [{ id: type, type, actions }] });
    const moveTo = (x, y) => ({ type: 'pointerMove', x, y });
    const strokes = (keys) => keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    return {
      goto: (url) => send('/url', { url }),
      resize: (width, height) => send('/window/rect', { width, height }),
      evaluate: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
      moveMouse: (x, y) => act('pointer', [moveTo(x, y)]),
      click: (x, y) =>
        act('pointer', [moveTo(x, y), { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }]),
      type: (text) => act('key', strokes([...text])),
      press: (key) => act('key', strokes([KEYS[key]])),
    };
  },
};
