// Takes jQuery out of a page's load, where no script needs it then.
import { gzipSync } from 'node:zlib';
import { endOf, replaceElement, startOf } from '../../html/document';
import type { Draft } from '../draft';
import { readSnippet } from '../snippets';
import { describeNeed, type Need } from './needs';
import type { PageScript } from './page-scripts';
import { isJQueryItself, isMigrateItself } from './stock';
import type { Statement } from './syntax';

/** jQuery or Migrate: a tag of its own, or a statement of the device script. */
export interface Library {
  script: PageScript;
  statement?: Statement;
  isJQuery: boolean;
}

export function findLibraries(scripts: PageScript[]): Library[] {
  return scripts.flatMap((script): Library[] => {
    if (script.kind === 'jquery' || script.kind === 'migrate') return [{ script, isJQuery: script.kind === 'jquery' }];
    const statements = (script.kind === 'device' && script.statements) || [];
    return statements
      .filter((statement) => isJQueryItself(statement) || isMigrateItself(statement))
      .map((statement) => ({ script, statement, isJQuery: isJQueryItself(statement) }));
  });
}

/** Why the page must load it as before, if it must. */
export function reasonToKeep(libraries: Library[], needs: Need[]): string | undefined {
  const [, second] = libraries.filter(({ isJQuery }) => isJQuery);
  if (second) return `${second.script.name} is a second copy`;
  const early = needs.filter(({ timing }) => timing !== 'input' && timing !== 'widget');
  const need = early.find(({ timing }) => timing !== 'unknown') ?? early[0];
  return need && describeNeed(need);
}

async function addressOf({ script, statement }: Library, draft: Draft): Promise<string> {
  const url = script.url as string;
  const code = statement
    ? script.code.slice(statement.start, statement.end)
    : ((await draft.readLocal(url))?.text() ?? (await draft.readBuilt(url)));
  draft.savings.note('scripts', url + statement?.start, gzipSync(code).length, 0);
  return statement ? draft.localUrl(draft.publish(await draft.cache.save(code, 'js'))) : url.replaceAll(' ', '%20');
}

/** `libraries` starts with jQuery itself. */
export async function loadLazily(draft: Draft, libraries: Library[], needs: Need[], isLocked: boolean): Promise<void> {
  const { document } = draft;
  const files = await Promise.all(libraries.map((library) => addressOf(library, draft)));
  const snippet = draft.inlineTag('script', await readSnippet('lazy-jquery'), {
    'data-porchlight': '',
    'data-files': files.join(' '),
    'data-locked': isLocked ? '' : undefined,
    'data-for-handlers': needs.some(({ timing }) => timing === 'input') ? '' : undefined,
  });
  const { script, statement } = libraries[0] as Library;
  // The start of a device script looks for the editor's `$`, and would fetch it by that.
  if (statement) document.edits.appendLeft(endOf(script.element), snippet);
  else document.edits.appendLeft(startOf(script.element), snippet);
  for (const library of libraries) if (!library.statement) replaceElement(document, library.script.element, '');
}
