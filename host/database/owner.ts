// Data belongs to the first site that opens it. A site has no name that lasts, so it is known by several marks.
import { existsSync } from 'node:fs';
import { InputError } from '../errors';
import { type DataPlace, describePlace } from './place';
import type { Database } from './tables';

export interface SiteMarks {
  /** The folder or zip as it was named, so that a link to the current release stays one place. */
  location: string;
  /** Its host names in a sites file. */
  hosts: string[];
  /** The host name of `publicUrl`. */
  domain?: string;
  /** A digest of each address that hears of its enquiries. */
  recipients: string[];
  /** The builder's id for the site, which is the same in every export. */
  alias?: string;
  /** Of the home page. */
  title?: string;
  digest?: string;
}

/** The data is another site's. */
export class ForeignData extends InputError {}

export function isSameSite(owner: SiteMarks, site: SiteMarks): boolean {
  const agrees = (mark: 'domain' | 'alias' | 'title' | 'digest') => !!owner[mark] && owner[mark] === site[mark];
  const differs = (mark: 'domain' | 'alias') => !!owner[mark] && !!site[mark] && !agrees(mark);
  if (differs('alias')) return false;
  const shares = (list: 'hosts' | 'recipients') => owner[list].some((item) => site[list].includes(item));
  if (owner.location === site.location || shares('hosts')) return true;
  // A copy that was made into another site, for another address or owner, while its original lives on.
  const hasOtherRecipients = !!owner.recipients.length && !!site.recipients.length && !shares('recipients');
  if ((differs('domain') || hasOtherRecipients) && existsSync(owner.location)) return false;
  return agrees('alias') || agrees('title') || agrees('digest');
}

export async function readOwner(database: Database): Promise<SiteMarks | undefined> {
  const row = await database.selectFrom('owner').select('marks').executeTakeFirst();
  return row && JSON.parse(row.marks);
}

export const describeSite = ({ title, alias, location }: SiteMarks) =>
  `${title ? `"${title}" ` : 'the site '}${alias ? `(${alias}) ` : ''}from ${location}`;

function refusal(place: DataPlace, owner: SiteMarks, site: SiteMarks): ForeignData {
  const alone = place.postgresUrl ? 'its own database, or list both in a --sites file' : 'its own folder with --data';
  const handOver = `porchlight hand-over${place.name ? ` --site ${place.name}` : ''}`;
  return new ForeignData(
    `The data in ${describePlace(place)} belongs to another site, ${describeSite(owner)}. ` +
      `Give ${describeSite(site)} ${place.name ? 'another name' : alone}. ` +
      `If the two are one site, run "${handOver}" on that data first`,
  );
}

/** Records the site as the owner, with its marks as they are today, or rejects with `ForeignData`. */
export async function claimData(database: Database, place: DataPlace, site: SiteMarks): Promise<void> {
  const marks = JSON.stringify(site);
  if (JSON.stringify(await readOwner(database)) === marks) return;
  await database.transaction().execute(async (transaction) => {
    const owner = await readOwner(transaction);
    if (owner && !isSameSite(owner, site)) throw refusal(place, owner, site);
    await disown(transaction);
    await transaction.insertInto('owner').values({ id: 1, marks }).execute();
  });
}

export async function disown(database: Database): Promise<void> {
  await database.deleteFrom('owner').execute();
}
