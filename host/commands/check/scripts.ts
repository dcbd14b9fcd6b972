import { parse } from 'acorn';
import { contentOf, type SourceDocument } from '../../pages/html/document';
import { attribute, findAll } from '../../pages/html/query';
import type { SiteFile } from '../../site/files';
import { resolveLocalUrl } from '../../site/urls';
import type { Note } from './report';

const ADVICE = 'The browser runs none of it. Mend or remove it.';
const EXCERPT_LENGTH = 50;

export function syntaxErrorIn(code: string, sourceType: 'script' | 'module'): string | undefined {
  try {
    parse(code, { ecmaVersion: 'latest', sourceType });
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The syntax error in the site's script at a path, as the host would send it. */
export type FindScriptError = (sitePath: string, sourceType: 'script' | 'module') => Promise<string | undefined>;

/** Notes the scripts of a page that do not parse. None is run. */
export async function checkScripts(
  document: SourceDocument,
  page: SiteFile,
  findError: FindScriptError,
  note: Note,
): Promise<void> {
  for (const script of findAll(document, 'script')) {
    const type = attribute(script, 'type') ?? '';
    if (!/^(module|.*javascript|)$/i.test(type)) continue;
    const sourceType = type === 'module' ? 'module' : 'script';
    const src = attribute(script, 'src');

    if (src === undefined) {
      const code = contentOf(document, script);
      const error = syntaxErrorIn(code, sourceType);
      const excerpt = code.trim().replace(/\s+/g, ' ').slice(0, EXCERPT_LENGTH);
      if (error) note('broken-script', `the inline script that starts: ${excerpt}`, `${error}. ${ADVICE}`);
    } else {
      const local = resolveLocalUrl(src, page.path);
      const error = local && (await findError(local.path, sourceType));
      if (error) note('broken-script', `/${local.path}`, `${error}. ${ADVICE}`);
    }
  }
}
