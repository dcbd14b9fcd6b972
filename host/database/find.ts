// For commands, which work on what a host has stored and never make a site's data themselves.

import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { SITE_NAME } from '../config/data-folder';
import { InputError } from '../errors';
import { databaseFile } from './open';
import { type DataPlace, type PlaceOptions, placeOf, SCHEMA_PREFIX, SITES_FOLDER, schemaOf } from './place';
import { hasDatabase, loadPostgres } from './store';

export interface StoredSiteOptions extends PlaceOptions {
  /** The site's name, if it is one of a sites file. */
  site?: string;
}

/** The places that a host has used: that of a site served alone, and those of named sites. */
async function listPlaces(options: PlaceOptions): Promise<DataPlace[]> {
  const alone = placeOf(options);
  const named = (names: string[]) => names.filter((name) => SITE_NAME.test(name)).map((name) => placeOf(options, name));
  if (!alone.postgresUrl) {
    const names = await readdir(path.join(alone.folder, SITES_FOLDER)).catch(() => []);
    return [...(existsSync(databaseFile(alone.folder)) ? [alone] : []), ...named(names.sort())];
  }
  const schemas = await (await loadPostgres()).listSchemas(alone.postgresUrl);
  const places = [alone, ...named(schemas.map((schema) => schema.slice(SCHEMA_PREFIX.length + 1)))];
  return places.filter((place) => schemas.includes(schemaOf(place)));
}

const describeAll = ({ postgresUrl, folder }: DataPlace) => (postgresUrl ? 'PostgreSQL' : folder);

/** One site's place. `hasData` is false until it has stored something. A wrong or a missing name is refused. */
export async function findPlace({ site, ...options }: StoredSiteOptions): Promise<DataPlace & { hasData: boolean }> {
  const place = placeOf(options, site);
  if (options.data && !place.postgresUrl && !existsSync(options.data)) {
    throw new InputError(
      `The data folder ${options.data} does not exist; the host makes it when it first stores something`,
    );
  }
  const used = await listPlaces(options);
  if (used.some(({ name }) => name === place.name)) return { ...place, hasData: hasDatabase(place) };
  const names = used.flatMap(({ name }) => name ?? []).join(', ');
  const where = describeAll(placeOf(options));
  if (place.name) throw new InputError(`There is no site "${site}" in ${where}${names && `; its sites are ${names}`}`);
  if (names) throw new InputError(`Choose a site with --site; those in ${where} are ${names}`);
  return { ...place, hasData: false };
}

/** The chosen site's place, or else every site's. Refuses to give none. */
export async function findPlacesWithData(options: StoredSiteOptions): Promise<DataPlace[]> {
  const used = options.site === undefined ? await listPlaces(options) : [await findPlace(options)];
  const places = used.filter(hasDatabase);
  if (places.length) return places;
  const place = placeOf(options, options.site);
  const advice = place.postgresUrl ? '' : "; name the host's data folder with --data";
  throw new InputError(`Nothing is stored in ${describeAll(place)}${advice}`);
}
