// What only this project asks of its built files.
import type { ScriptFile } from '../host/commands/budget/report';
import { ENTRY_NAME } from '../host/commands/budget/scripts';

/** The entry blocks the parser. Of the widgets it may hold only the generated catalog. */
const BARRED_FROM_ENTRY = /node_modules\/(react|react-dom|preact)\/|^widgets\//;

export function findBarredModules(files: ScriptFile[]): string[] {
  const modules = Object.keys(files.find(({ name }) => name === ENTRY_NAME)?.modules ?? {});
  return modules
    .filter((module) => BARRED_FROM_ENTRY.test(module))
    .map((module) => `the entry must not contain ${module}`);
}

/** A record in dist/chunks.json. */
export interface Chunk {
  name: string;
  modules: Record<string, number>;
  exports: string[];
}

export type ChunkClass = 'plain widget' | 'React widget' | 'service';

/** Apps count as widgets: both export one function, as their default. */
export function classOf({ modules, exports }: Chunk): ChunkClass {
  if (!exports.includes('default')) return 'service';
  return Object.keys(modules).some((module) => module.startsWith('shared-renderer:')) ? 'React widget' : 'plain widget';
}

/** Each chunk's own ceiling, or else that of its class. */
export function ceilingsOf(chunks: Chunk[], classes: Record<ChunkClass, number>, named: Record<string, number>) {
  const ceilings = chunks.map((chunk): [string, number] => {
    const ceiling = named[chunk.name] ?? classes[classOf(chunk)];
    if (typeof ceiling !== 'number') throw new Error(`The class "${classOf(chunk)}" needs a ceiling, in bytes`);
    return [chunk.name, ceiling];
  });
  return Object.fromEntries(ceilings);
}

/** After a renaming, such a budget would hold nothing, unnoticed. */
export const findUnbuilt = (built: string[], budgeted: object = {}): string[] =>
  Object.keys(budgeted)
    .filter((name) => !built.includes(name))
    .map((name) => `${name} has a budget but is not built`);
