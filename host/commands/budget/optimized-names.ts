// The optimiser names a file by its content, which tells an owner nothing and changes whenever the file does.
import type { OptimizerCache } from '../../pages/optimize/cache';
import { ASSETS_PATH } from '../../pages/optimize/result';
import type { PageLoad } from './page-load';

/** Calls each optimised picture and font after the site's file that it was made from. */
export async function nameByOriginals(load: PageLoad, cache?: OptimizerCache): Promise<PageLoad> {
  const originals = new Map<string, string>();
  for (const { name } of load.files ?? []) {
    const [, asset] = name.split(`/${ASSETS_PATH}`);
    const original = asset && (await cache?.originalOf(asset));
    if (original) originals.set(name, `/${original} (optimised)`);
  }
  const renamed = (text: string) => [...originals].reduce((all, [name, to]) => all.replaceAll(name, () => to), text);
  const shifts = Object.entries(load.culprits.layoutShift ?? {}).map(([cause, shift]) => [renamed(cause), shift]);
  return {
    ...load,
    files: load.files?.map((file) => ({ ...file, name: originals.get(file.name) ?? file.name })),
    largestPaint: load.largestPaint && renamed(load.largestPaint),
    culprits: { ...load.culprits, layoutShift: Object.fromEntries(shifts) },
  };
}
