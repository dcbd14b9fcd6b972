// The entry of the optimiser's processes.
import { constants, setPriority } from 'node:os';
import { openFiles } from '../../site/files';
import { readRuntimeFiles } from '../upgrade/runtime-files';
import { asServed } from './as-served';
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
  servedWith,
  ...options
}: Job): Promise<JobResult> {
  if (isBackground) setPriority(constants.priority.PRIORITY_LOW);
  const onDisk = openPageSource(html, path, await openFiles(root, withheld, undefined, exclude), runtime);
  const source = servedWith ? asServed(onDisk, servedWith) : onDisk;
  return { page: await optimizeSource(source, openCache(cache), options), inputs: source.inputs };
}
