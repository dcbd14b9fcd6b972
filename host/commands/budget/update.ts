// `--update`: limits from today's figures.
import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { InputError } from '../../errors';
import { type Budgets, settingsFor } from './budgets';
import { DEFAULT_LIMITS, exceeds, METRIC_GROUPS, type Metric, toThousandths } from './metrics';
import { type LimitChange, type PageResult, type ScriptFile, titleOf } from './report';

/** When a limit that is broken may move up. With `if broken`, one that holds still only moves down. */
export type Raising = 'never' | 'if broken';

const ROOM = 0.05;
const LEAST_ROOM = { bytes: 1000, milliseconds: 50, requests: 1, layoutShift: 0.02 };
/** These follow the frames that a machine draws. They need more room, and are never held tighter than by default. */
const WORK_METRICS: Metric[] = [
  'forcedLayouts',
  'styleRecalcsPerFrame',
  'callbacksPerFrame',
  'longFrames',
  'timersAtRest',
];
const ROOM_FOR_WORK = 0.25;

function withRoom(key: LimitChange['budget'], figure: number): number {
  const grown = (least: number, step: number) => Math.ceil((figure + Math.max(figure * ROOM, least)) / step) * step;
  if (key.endsWith('Bytes')) return grown(LEAST_ROOM.bytes, 100);
  if (key === 'largestPaintMs') return grown(LEAST_ROOM.milliseconds, 10);
  if (key === 'requests') return grown(LEAST_ROOM.requests, 1);
  if (key === 'layoutShift') return toThousandths(figure + LEAST_ROOM.layoutShift);
  return WORK_METRICS.includes(key as Metric) ? Math.ceil(figure * (1 + ROOM_FOR_WORK)) : figure;
}

/** A share of growth and a `null` are their owner's choices, and stay. */
export function updateBudgets(given: Budgets, pages: PageResult[], files: ScriptFile[], raising: Raising) {
  const budgets = structuredClone(given);
  const changes: LimitChange[] = [];
  const mayMove = (figure: number, from: number | null | undefined, to: number) =>
    exceeds(figure, from) ? raising === 'if broken' : to < (from ?? Infinity);

  for (const { path, device, figures } of pages) {
    const page = ((budgets.pages ??= {})[path] ??= {});
    for (const budget of METRIC_GROUPS.flat()) {
      const [figure, byDefault] = [figures[budget], DEFAULT_LIMITS[device][budget]];
      const [from] = settingsFor(given, path, device, budget);
      if (figure === undefined || from === null || typeof from === 'string') continue;
      const limit = from ?? byDefault;
      const isFine = WORK_METRICS.includes(budget) && !exceeds(figure, byDefault);
      const to = isFine ? (byDefault ?? 0) : withRoom(budget, figure);
      if (!mayMove(figure, limit, to)) continue;
      (page[device] ??= {})[budget] = to;
      changes.push({ subject: titleOf({ path, device }), budget, from, to });
    }
  }
  for (const { name, gzipBytes } of files) {
    const [from, to] = [budgets.files?.[name], withRoom('gzipBytes', gzipBytes)];
    if (!budgets.files || typeof from !== 'number' || !mayMove(gzipBytes, from, to)) continue;
    budgets.files[name] = to;
    changes.push({ subject: name, budget: 'gzipBytes', from, to });
  }
  return { budgets, changes };
}

/** In one step, so that a full disk leaves the file as it was. */
export async function replaceFile(file: string, content: string, what: string): Promise<void> {
  const partial = `${file}.${randomUUID()}.partial`;
  try {
    await writeFile(partial, content);
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    throw new InputError(`Cannot write the ${what} to ${file} (${(error as NodeJS.ErrnoException).code})`);
  }
}

export const writeBudgets = (file: string, budgets: Budgets): Promise<void> =>
  replaceFile(file, `${JSON.stringify(budgets, null, 2)}\n`, 'budgets');
