import { readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { WORKER_FILE } from '../../../adapters/platform/push';
import { ENTRY_FILE, RUNTIME_PATH, readRuntimeFiles } from '../../pages/upgrade/runtime-files';
import { createTextCache, prepareText, sendText } from '../../server/send-text';
import { FOREVER, REVALIDATE } from './site-routes';

/** The same for every site, and so kept once. */
const texts = createTextCache();

/** Answers for the runtime's own scripts. */
export const runtimeRoutes = new Hono().get(`${RUNTIME_PATH}:name`, async (context, next) => {
  const runtime = await readRuntimeFiles();
  const name = context.req.param('name') ?? '';
  const location = runtime.locate(name);
  if (!location) return next();
  const text = await texts.get(name, async () => prepareText(await readFile(location)));
  const hasFixedName = [ENTRY_FILE, 'head.js', WORKER_FILE].includes(name);
  const version = context.req.query('v');
  const mayChange = hasFixedName ? version !== runtime.version : name.startsWith('strings-') && !version;
  context.header('Cache-Control', mayChange ? REVALIDATE : FOREVER);
  // Pages on other origins import the chunks as modules.
  context.header('Access-Control-Allow-Origin', '*');
  context.header('Content-Type', 'text/javascript; charset=utf-8');
  return sendText(context, text);
});
