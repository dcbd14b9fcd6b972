import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { folderWith } from '../../tests/support/folders';
import { test as base } from '../storage/support';
import { expect } from '../support/test';

export const test = base.extend({
  /** Runs `porchlight serve` as a process. Resolves with its `url`, its `child`, and `log()` for all that it has printed. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  command: async ({}, use) => {
    const children = [];
    await use(async (args, env = {}) => {
      const all = ['dist/cli.js', 'serve', '--port', '0', '--data', folderWith(), ...args];
      const child = spawn(process.execPath, all, { env: { ...process.env, ...env } });
      children.push([child, once(child, 'exit')]);
      let printed = '';
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
      await expect.poll(() => printed, { timeout: 30_000, intervals: [50] }).toContain('Listening on');
      return { child, url: /Listening on (http:[^\s"]+)/.exec(printed)[1], log: () => printed };
    });
    for (const [child, exited] of children) {
      child.kill();
      await exited;
    }
  },
});
