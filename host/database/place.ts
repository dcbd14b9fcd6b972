import path from 'node:path';
import { DEFAULT_DATA_FOLDER, SITE_NAME, SITE_NAME_RULE } from '../config/data-folder';
import { InputError } from '../errors';

/** In the data folder, this holds a folder for each site of a sites file. */
export const SITES_FOLDER = 'sites';

export interface PlaceOptions {
  /** The host's own folder. Default `.porchlight-data`. */
  data?: string;
  /** PostgreSQL's address, to be used in place of SQLite unless it is empty. Default: `PORCHLIGHT_DATABASE_URL`. */
  databaseUrl?: string;
}

/** Where one site's data lies. Sites share no table, so no query can reach another's rows. */
export interface DataPlace {
  /** Its name in a sites file. A site that is served alone has none. */
  name: string | undefined;
  /** Without PostgreSQL, this holds the database and the uploads. */
  folder: string;
  postgresUrl: string | undefined;
}

/** The address is never quoted, since it holds a password. */
function checkedUrl(url: string): string {
  if (/^postgres(ql)?:\/\//.test(url) && URL.parse(url.replace('@/', '@socket/'))) return url;
  throw new InputError(
    'PORCHLIGHT_DATABASE_URL must read postgres://user:password@host/database, with signs in the password percent-encoded',
  );
}

export function placeOf(
  { data = DEFAULT_DATA_FOLDER, databaseUrl = process.env.PORCHLIGHT_DATABASE_URL }: PlaceOptions,
  givenName?: string,
): DataPlace {
  if (givenName !== undefined && !SITE_NAME.test(givenName)) {
    throw new InputError(`"${givenName}" is not a site's name, which is ${SITE_NAME_RULE}`);
  }
  const name = givenName?.toLowerCase();
  return {
    name,
    folder: name ? path.join(data, SITES_FOLDER, name) : data,
    postgresUrl: databaseUrl?.trim() ? checkedUrl(databaseUrl.trim()) : undefined,
  };
}

export const SCHEMA_PREFIX = 'porchlight';

export const schemaOf = ({ name }: DataPlace) => (name ? `${SCHEMA_PREFIX}_${name}` : SCHEMA_PREFIX);

/** For messages. */
export const describePlace = (place: DataPlace) =>
  place.postgresUrl ? `PostgreSQL's schema ${schemaOf(place)}` : place.folder;
