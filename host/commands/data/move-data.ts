import { type Counts, copyStore, countRows, TABLES } from '../../database/copy';
import { findPlacesWithData, type StoredSiteOptions } from '../../database/find';
import { describeSite, isSameSite, readOwner } from '../../database/owner';
import { type DataPlace, describePlace, placeOf } from '../../database/place';
import { inSnapshot, inTransaction, type Store, withStore } from '../../database/store';
import { InputError } from '../../errors';

export interface MovedSite {
  /** Its name in the sites file, if it has one. */
  site: string | undefined;
  /** Equal on both sides. */
  counts: Counts;
}

/** All that a host writes by merely starting. */
const REPLACEABLE = ['owner', 'pushSender'] as const;

async function makeRoom(from: Store, { database, place }: Store) {
  for (const table of TABLES.filter((name) => !REPLACEABLE.some((replaceable) => replaceable === name))) {
    if (await countRows(database, table))
      throw new InputError(`${describePlace(place)} already holds data (${table}), and two sets are never merged`);
  }
  const [site, owner] = [await readOwner(from.database), await readOwner(database)];
  if (site && owner && !isSameSite(owner, site))
    throw new InputError(`${describePlace(place)} belongs to another site, ${describeSite(owner)}`);
  for (const table of REPLACEABLE) await database.deleteFrom(table).execute();
}

function moveSite(folder: DataPlace, postgresUrl: string): Promise<Counts> {
  const copy = (from: Store) =>
    withStore({ ...folder, postgresUrl }, (target) =>
      inTransaction(target, async (to) => {
        await makeRoom(from, to);
        return copyStore(from, to);
      }),
    );
  return withStore(folder, (source) => inSnapshot(source, copy), { isReading: true });
}

/** Copies each site of a SQLite data folder into PostgreSQL, wholly or not at all. The folder keeps what it has. */
export async function moveData(
  options: StoredSiteOptions = {},
  onMoved?: (moved: MovedSite) => void,
): Promise<MovedSite[]> {
  const { postgresUrl } = placeOf(options);
  if (!postgresUrl) throw new InputError('Set PORCHLIGHT_DATABASE_URL to the database that the data is to move to');
  const moved: MovedSite[] = [];
  const failures: string[] = [];
  for (const place of await findPlacesWithData({ ...options, databaseUrl: '' })) {
    try {
      const result = { site: place.name, counts: await moveSite(place, postgresUrl) };
      moved.push(result);
      onMoved?.(result);
    } catch (error) {
      failures.push(`${place.folder} was not moved: ${(error as Error).message}`);
    }
  }
  if (failures.length) throw new InputError(failures.join('. '));
  return moved;
}
