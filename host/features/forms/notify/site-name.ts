import { parseDocument } from '../../../pages/html/document';
import { attribute, findFirst, textOf } from '../../../pages/html/query';
import { readText } from '../../../site/files';
import { findPage } from '../../../site/pages';
import type { OpenedSite, TaskInput } from '../../../site/site';

const LONGEST_NAME = 60;
const NAME_OF_PAGE = /^\s*home\s+[|–—-]\s+|\s+[|–—-]\s+home\s*$/i;
const FALLBACK = 'Your website';

export async function readNameInPage(_: OpenedSite, { file }: TaskInput): Promise<string> {
  const home = parseDocument(await readText(file));
  const name =
    attribute(findFirst(home, 'meta[property="og:site_name"]'), 'content') || textOf(findFirst(home, 'title'));
  return [...name.replace(NAME_OF_PAGE, '')].slice(0, LONGEST_NAME).join('').trim();
}

/** What tells an owner of several sites which one a mail is about. Never rejects, since no mail should wait for it. */
export async function findSiteName(site: OpenedSite): Promise<string> {
  const { inbox, publicUrl } = site.config;
  if (inbox.siteName) return inbox.siteName;
  if (publicUrl) return new URL(publicUrl).hostname.replace(/^www\./, '');
  const name = findPage(site, '/').then((home) => site.offload(readNameInPage, { file: home ?? site.firstPage }));
  return (await name.catch(() => '')) || FALLBACK;
}
