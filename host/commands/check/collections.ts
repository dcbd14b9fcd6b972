import { boundCollection } from '../../../adapters/platform/collections';
import type { SourceDocument } from '../../pages/html/document';
import { attribute } from '../../pages/html/query';
import { foldName } from '../../site/files';
import type { Note } from './report';

/** The two ways in which a script asks for one. */
const ASKED_FOR =
  /\bcollectionName["']?\s*:\s*["']([^"'\n]{1,100})["']|\b(?:api|collections?\w*)\s*\.data\(\s*["']([^"'\n]{1,100})["']\s*\)/gi;

/** An export holds no collection's rows. `names` are those for which the site has a file. */
export function createCollectionChecker(names: string[]) {
  // A file may be for one language, as in `pots.fr.csv`.
  const known = new Set(names.flatMap((name) => [name, name.replace(/\.[a-z-]{2,5}$/, '')]));

  function checkName(name: string | undefined, note: Note) {
    if (name && !known.has(foldName(name)))
      note(
        'missing-collection',
        name,
        `Export its rows from the builder, and save them as _data/collections/${name}.csv.`,
      );
  }

  function checkCode(code: string, note: Note) {
    for (const [, one, other] of code.matchAll(ASKED_FOR)) checkName(one ?? other, note);
  }

  function checkPage({ source, elements }: SourceDocument, note: Note) {
    for (const element of elements)
      checkName(
        boundCollection((name) => attribute(element, name)),
        note,
      );
    checkCode(source, note);
  }

  return { checkPage, checkCode };
}
