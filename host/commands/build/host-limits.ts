import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { REDIRECTS_FILE } from '../../site/redirects/read-file';
import { listOf } from './warnings';

const CLOUDFLARE = { fileBytes: 25 * 2 ** 20, files: 20_000, exactRules: 2000, wildcardRules: 100 };

/** Warnings for a finished copy that a common static host would refuse. */
export async function checkHostLimits(folder: string): Promise<string[]> {
  const large: string[] = [];
  const misnamed: string[] = [];
  let files = 0;
  for (const name of await readdir(folder, { recursive: true })) {
    const stats = await stat(path.join(folder, name));
    if (!stats.isFile()) continue;
    files++;
    if (stats.size > CLOUDFLARE.fileBytes) large.push(name);
    if (/[?#]/.test(name)) misnamed.push(name);
  }
  const text = await readFile(path.join(folder, REDIRECTS_FILE), 'utf8').catch(() => '');
  const rules = text.split('\n').filter((line) => line && !line.endsWith('!'));
  const wildcards = rules.filter((line) => /^\S*(\*|\/:)/.test(line)).length;

  return [
    large.length &&
      `Cloudflare Pages refuses a file over 25 MiB: ${listOf(large.sort())}. Shrink it, or list it in exclude.`,
    files > CLOUDFLARE.files &&
      `The copy has ${files} files, and the free plan of Cloudflare Pages takes ${CLOUDFLARE.files}.`,
    misnamed.length &&
      `Netlify refuses a name with # or ?: ${listOf(misnamed.sort())}. Rename it, or list it in exclude.`,
    (wildcards > CLOUDFLARE.wildcardRules || rules.length - wildcards > CLOUDFLARE.exactRules) &&
      `Cloudflare Pages reads ${CLOUDFLARE.exactRules} redirects, and ${CLOUDFLARE.wildcardRules} more with a wildcard. The copy has ${rules.length - wildcards} and ${wildcards}.`,
  ].filter((warning) => typeof warning === 'string');
}
