import { createHash } from 'node:crypto';
import path from 'node:path';
import querystring from 'node:querystring';
import { mimes } from 'mrmime';
import { NAMES_A_FILE } from '../../pages/remote-files';

export const COPIES_FOLDER = 'Resources/cdn';

const WIDTH = /-\d+w(?=\.\w+$)/;
const LONGEST_STEM = 80;
const SIZED_FOLDER = '/multi/opt/';

/** The widgets ask for other widths only of a picture whose path has the builder's folder of sized pictures. */
export const isSized = ({ pathname }: URL) => pathname.includes(SIZED_FOLDER) && WIDTH.test(pathname);

/**
 * Where a copy goes. The name is plain enough for any file system and for any place in markup, CSS or code. The
 * folder keeps names apart, and is the same for every width of a picture.
 */
export function localNameOf(url: URL, type: string, hasAllWidths: boolean): string {
  const folder = createHash('sha256')
    .update(url.host + url.pathname.replace(WIDTH, '') + url.search)
    .digest('hex')
    .slice(0, 10);
  const name = querystring.unescape(path.posix.basename(url.pathname));
  const written = /\.[a-z\d]{2,5}$/i.exec(name)?.[0] ?? '';
  const ofType = Object.keys(mimes).find((ending) => mimes[ending] === type);
  const ending = NAMES_A_FILE.test(written) ? written.toLowerCase() : `.${ofType ?? 'bin'}`;
  const stem = name
    .slice(0, name.length - written.length)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w-]+/g, '-')
    .slice(-LONGEST_STEM);
  return `${COPIES_FOLDER}/${folder}${hasAllWidths ? SIZED_FOLDER : '/'}${stem || 'file'}${ending}`;
}
