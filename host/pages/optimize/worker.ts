// The entry of the optimiser's processes.
import { constants, setPriority } from 'node:os';
import { openFiles } from '../../site/files';
import { readRuntimeFiles } from '../upgrade/runtime-files';
import { openCache } from './cache';
import type { Job, JobResult } from './job';
import { optimizeSource } from './page';
import { openPageSource } from './source';

const runtime = await readRuntimeFiles();

export default async function run({
  html,
  path,
  root,
  withheld,
  exclude,
  cache,
  isBackground,
  ...options
}: Job): Promise<JobResult> {
  if (isBackground) setPriority(constants.priority.PRIORITY_LOW);
  const source = openPageSource(html, path, await openFiles(root, withheld, undefined, exclude), runtime);
  return { page: await optimizeSource(source, openCache(cache), options), inputs: source.inputs };
}
