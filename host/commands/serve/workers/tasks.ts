// Every task that `serve` may offload. A worker is told the name, since a function cannot be sent.
import { InputError } from '../../../errors';
import { readAdoptedForms } from '../../../features/forms/adopted-forms';
import { readRepliesInPage } from '../../../features/forms/notify/auto-reply';
import { readNameInPage } from '../../../features/forms/notify/site-name';
import { readFeedFile, readPostsInPage } from '../../../features/listings/blog/posts';
import { holdBackInRows, readTemplate } from '../../../features/listings/collections/template';
import { readFullestMenu } from '../../../features/listings/nav-items';
import { cutForSwap } from '../../../features/swaps/content';
import { mendDeviceScript } from '../../../pages/upgrade/upgrader';
import type { OpenedSite, PageTask, TaskInput } from '../../../site/site';
import { pointFromRoot, upgradeToServe } from '../served-pages';
import type { Outcome } from './messages';

const TASKS: Record<string, PageTask<never, unknown>> = {
  cutForSwap,
  holdBackInRows,
  mendDeviceScript,
  pointFromRoot,
  readAdoptedForms,
  readFeedFile,
  readFullestMenu,
  readNameInPage,
  readPostsInPage,
  readRepliesInPage,
  readTemplate,
  upgradeToServe,
};

export function nameOfTask(task: PageTask<never, unknown>): string {
  const name = Object.keys(TASKS).find((key) => TASKS[key] === task);
  if (!name) throw new Error(`${task.name} is missing from the list of page tasks`);
  return name;
}

export const isAwaitedBySends = (task: PageTask<never, unknown>) => task === readAdoptedForms;

export async function runTask(name: string, site: OpenedSite, input: TaskInput): Promise<Outcome> {
  try {
    return { result: await TASKS[name]?.(site, input as never) };
  } catch (thrown) {
    const error = thrown as Error;
    if ('syscall' in error) return { mishap: error };
    const { message, stack } = error;
    return { fault: error instanceof InputError ? message : `Cannot read ${input.file.path}: ${stack}` };
  }
}
