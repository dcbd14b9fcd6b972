import { sql } from 'kysely';
import { type DataPlace, schemaOf } from './place';
import type { Store } from './store';
import type { Tables } from './tables';

const sequenceOf = (place: DataPlace, table: keyof Tables) =>
  sql`pg_get_serial_sequence(${`"${schemaOf(place)}".${table}`}, 'id')`;

/** The number of an enquiry that was erased must never be given to another. */
export async function copyNumbering(from: Store, to: Store, table: keyof Tables) {
  const asked = from.place.postgresUrl
    ? sql`SELECT pg_sequence_last_value(${sequenceOf(from.place, table)}::regclass) AS last`
    : sql`SELECT max(seq) AS last FROM (
        SELECT seq FROM sqlite_sequence WHERE name = ${table} UNION SELECT max(id) FROM ${sql.table(table)})`;
  const [{ last }] = (await asked.execute(from.database)).rows as [{ last: number | null }];
  if (!last) return;
  const statements = to.place.postgresUrl
    ? [sql`SELECT setval(${sequenceOf(to.place, table)}, ${last})`]
    : [
        sql`DELETE FROM sqlite_sequence WHERE name = ${table}`,
        sql`INSERT INTO sqlite_sequence VALUES (${table}, CAST(${last} AS INTEGER))`,
      ];
  for (const statement of statements) await statement.execute(to.database);
}
