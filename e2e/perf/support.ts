import { execFile } from 'node:child_process';
import path from 'node:path';
import { scrollThrough } from '../../host/commands/browser/scroll-through';
import { createIdentify } from '../../host/commands/budget/scripts';
import { measureScroll } from '../../host/commands/budget/scroll';
import { folderWith } from '../../tests/support/folders';
import { quickLaunchOptions } from '../../tools/chromium';
import { publishedPage, TALL_CONTENT } from '../support/pages';
import { widgetsSettled } from '../support/test';

export const fileWith = (content) => path.join(folderWith({ 'file.json': content }), 'file.json');

/** Runs `porchlight budget`, without blocking the servers that this process holds. */
export function runBudget(args, { cli = 'dist/cli.js' } = {}) {
  const env = { ...process.env, CHROMIUM: quickLaunchOptions.executablePath };
  return new Promise((resolve) => {
    execFile(process.execPath, [cli, 'budget', '--offline', ...args], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** A tall page with a widget of its own, whose `mount` has the given body. */
export const pageWithWidget = (body, options = {}) =>
  publishedPage({
    content: TALL_CONTENT,
    bodyEnd: `<script>porchlight.defineWidget({ name: 'planted', selector: '#team', when: 'ready',
      async mount(team, { signal }) { ${body} } })</script>`,
    ...options,
  });

/** The code that forces layouts in a second scroll of an open page, with how often. */
export async function forcedLayoutsInScroll(page, distance) {
  await scrollThrough(page);
  await widgetsSettled(page);
  return (await measureScroll(page, distance, createIdentify(new URL(page.url()).origin, []))).layoutsInScripts;
}
