// Rewrites the budgets that follow what is measured. All others are ceilings, which only an edit can move.
import type { Baseline, Budgets, PageResult } from '../host';
import type { ScriptFile } from '../host/commands/budget/report';
import { ENTRY_NAME } from '../host/commands/budget/scripts';

export const HEADROOM = 'bytes get 2% of headroom, rounded up to the next 100; requests get one; depth gets none';

const withHeadroom = (bytes = 0) => Math.ceil((bytes * 102) / 10_000) * 100;

/** So that the files change only where the figures do. */
const sortedBy = <Item>(items: Item[], key: (item: Item) => string) =>
  items.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));

export function updateFiles(budgets: Budgets, files: ScriptFile[]): Budgets {
  const limits = sortedBy(files, ({ name }) => name).map(({ name, gzipBytes }) => [
    name,
    name === ENTRY_NAME ? budgets.files?.[name] : withHeadroom(gzipBytes),
  ]);
  return { ...budgets, files: Object.fromEntries(limits) };
}

/** `paths` are all the demo's pages, of which `results` may cover only some. */
export function updatePages(budgets: Budgets, paths: string[], results: PageResult[]): Budgets {
  const pages = Object.fromEntries(Object.entries(budgets.pages ?? {}).filter(([path]) => paths.includes(path)));
  for (const { path, device, figures } of results) {
    const { scriptBytes, requests = 0, requestDepth } = figures;
    const measured = { scriptBytes: withHeadroom(scriptBytes), requests: requests + 1, requestDepth };
    pages[path] = { ...pages[path], [device]: { ...pages[path]?.[device], ...measured } };
  }
  return { ...budgets, pages: Object.fromEntries(sortedBy(Object.entries(pages), ([path]) => path)) };
}

export function updateBaseline(
  earlier: Baseline,
  files: ScriptFile[],
  paths: string[],
  results: PageResult[],
): Baseline {
  const keyOf = ({ path, device }: Baseline['pages'][number]) => `${path} ${device}`;
  const latest = new Map([...earlier.pages, ...results].map((page) => [keyOf(page), page]));
  const pages = [...latest.values()].filter(({ path }) => paths.includes(path));
  return {
    files: sortedBy(files, ({ name }) => name).map(({ name, gzipBytes, modules }) => ({ name, gzipBytes, modules })),
    pages: sortedBy(pages, keyOf).map(({ path, device, scripts }) => ({
      path,
      device,
      scripts: sortedBy(scripts, ({ name }) => name).map(({ name }) => ({ name })),
    })),
  };
}
