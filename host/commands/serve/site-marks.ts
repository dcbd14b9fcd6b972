import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { SiteMarks } from '../../database/owner';
import { textOfMarkup } from '../../pages/html/query';
import type { SiteFile } from '../../site/files';
import { findPage } from '../../site/pages';
import type { OpenedSite } from '../../site/site';
import { decodeText } from '../../text/encoding';
import { printable } from '../../text/one-line';

/** Both marks are in the head. */
const SEARCHED_BYTES = 2_000_000;
const ALIAS = /\bSiteAlias["']?\s*:\s*["']([\w.-]{1,200})["']/;
const TITLE = /<title\b[^<>]*>([^<]{0,200})/i;
const ANYONES_TITLE = /^(home( ?page)?|index|welcome|untitled|document)?$/i;

async function readStart(file: SiteFile | undefined): Promise<string> {
  if (!file) return '';
  return decodeText(await buffer(createReadStream(file.location, { end: SEARCHED_BYTES })));
}

/** A copy, because a slice of a page's text would keep the whole page in memory. */
const search = (pattern: RegExp, text: string) => structuredClone(pattern.exec(text)?.[1]);

const digestOf = (text: string) => createHash('sha256').update(text).digest('hex');

/** `location` is the folder or zip as it was named. */
export async function readMarks(site: OpenedSite, location: string, hosts: string[] = []): Promise<SiteMarks> {
  const { publicUrl, inbox } = site.config;
  const home = await readStart((await findPage(site, '/')) ?? site.firstPage);
  const title = printable(textOfMarkup(search(TITLE, home) ?? ''));
  return {
    location: path.resolve(location),
    hosts,
    domain: publicUrl && new URL(publicUrl).hostname.replace(/^www\./, ''),
    recipients: [inbox.email ?? [], inbox.webhook ?? []].flat().map(digestOf),
    alias: search(ALIAS, home) ?? search(ALIAS, await readStart(await site.files.find('Scripts/desktop.js'))),
    title: ANYONES_TITLE.test(title) ? undefined : title,
    digest: digestOf(home),
  };
}
