import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { REDIRECT_STATUSES } from '../../config/publishing';
import { InputError } from '../../errors';
import { decodeText } from '../../text/encoding';
import { inMegabytes, LIMITS } from '../limits';
import { createRule, type Rule } from './rule';

export const REDIRECTS_FILE = '_redirects';

/** A line that only a static host can follow, if any can. */
export interface ForeignLine {
  text: string;
  source: string;
  reason: string;
}

const STATUSES = [...REDIRECT_STATUSES, 200, 404, 410];

function reasonToSkip([from = '', to, status = '301', ...conditions]: string[]): string | undefined {
  if (!to) return 'it needs an old and a new address, with a space between them';
  if (/^(https?:)?\/\//i.test(from)) return 'it applies to one domain';
  if (/[?#]/.test(from) || /^[\w-]+=/.test(to)) return 'it depends on the query';
  if ([status, ...conditions].some((word) => word.includes('='))) return 'it has a condition';
  if (conditions.length || !STATUSES.includes(Number(status.replace(/!$/, ''))))
    return `expected a status such as 301 after the two addresses, in which a space is written %20`;
  if (!status.startsWith('3') && /^(https?:)?\/\//i.test(to)) return 'it passes the request to another server';
  return undefined;
}

/** The lines of a site's own `_redirects`, in the format that Netlify and Cloudflare Pages read. */
export async function readRedirectsFile(root: string): Promise<(Rule | ForeignLine)[]> {
  const location = path.join(root, REDIRECTS_FILE);
  const stats = await stat(location).catch(() => undefined);
  if (!stats?.isFile()) return [];
  if (stats.size > LIMITS.listBytes)
    throw new InputError(`${REDIRECTS_FILE} is past the limit of ${inMegabytes(LIMITS.listBytes)}`);

  return decodeText(await readFile(location))
    .split(/\r\n|\r|\n/)
    .flatMap((line, index): (Rule | ForeignLine)[] => {
      const text = line.replace(/(^|\s)#.*/, '').trim();
      if (!text) return [];
      const source = `${REDIRECTS_FILE}, line ${index + 1}`;
      const words = text.split(/\s+/);
      const reason = reasonToSkip(words);
      if (reason) return [{ text, source, reason }];
      const [from = '', to = '', status = '301'] = words;
      return [createRule({ from, to, status: Number.parseInt(status, 10), isForced: status.endsWith('!'), source })];
    });
}
