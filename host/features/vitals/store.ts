import type { Visit } from '../../../adapters/platform/vitals';
import type { Database } from '../../database/tables';
import { pack, unpackAll } from './packing';

export interface Arrival {
  /** In UTC, as `2026-03-31`. */
  day: string;
  visit: Visit;
  replaces?: Visit;
}

/** Forms share the database, so no statement here may touch more than this many rows. */
const CORRECTION_REACH = 5000;
const DELETED_AT_ONCE = 1000;
/** Few enough that a batch is garbage before the collector has had to move it. */
const READ_AT_ONCE = 1000;

export const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);

async function idAtEnd(database: Database, direction: 'asc' | 'desc'): Promise<number> {
  const row = await database.selectFrom('vitals').select('id').orderBy('id', direction).limit(1).executeTakeFirst();
  return Number(row?.id ?? 0);
}

/** Equal visits are interchangeable, so any one may be corrected. One that is not found is never counted twice. */
async function correct(database: Database, corrections: Arrival[], lastId: number) {
  const earlier = corrections.flatMap(({ replaces }) => (replaces ? pack(replaces) : []));
  const rows = await database
    .selectFrom('vitals')
    .select(['id', 'visit'])
    .where('id', '>', lastId - CORRECTION_REACH)
    .where('visit', 'in', earlier)
    .orderBy('id')
    .execute();
  for (const [index, { visit }] of corrections.entries()) {
    const row = rows.findLast((stored) => stored.visit === earlier[index]);
    if (!row) continue;
    row.visit = pack(visit);
    await database.updateTable('vitals').set({ visit: row.visit }).where('id', '=', row.id).execute();
  }
}

/** Stores the arrivals, and lets the oldest visits go so that `keepVisits` remain. */
export function saveVisits(database: Database, arrivals: Arrival[], keepVisits: number): Promise<void> {
  const corrections = arrivals.filter(({ replaces }) => replaces);
  const rows = arrivals.flatMap(({ day, visit, replaces }) => (replaces ? [] : { day, visit: pack(visit) }));
  return database.transaction().execute(async (transaction) => {
    if (rows.length) await transaction.insertInto('vitals').values(rows).execute();
    const lastId = await idAtEnd(transaction, 'desc');
    if (corrections.length) await correct(transaction, corrections, lastId);
    const lastUnwanted = Math.min(lastId - keepVisits, (await idAtEnd(transaction, 'asc')) + DELETED_AT_ONCE);
    await transaction.deleteFrom('vitals').where('id', '<=', lastUnwanted).execute();
  });
}

/** The visits from `firstDay` on, in batches that each belong to one day. */
export async function* readVisits(database: Database, firstDay: string): AsyncGenerator<[day: string, Visit[]]> {
  const lastId = await idAtEnd(database, 'desc');
  for (let id = await idAtEnd(database, 'asc'); id <= lastId; id += READ_AT_ONCE) {
    // Joined by the database, since a driver takes far longer over a row than JSON.parse does.
    const days = await database
      .selectFrom('vitals')
      .select(({ fn, val }) => ['day', fn<string>('string_agg', ['visit', val(',')]).as('visits')])
      .where('id', '>=', id)
      .where('id', '<', id + READ_AT_ONCE)
      .where('day', '>=', firstDay)
      .groupBy('day')
      .execute();
    for (const { day, visits } of days) yield [day, unpackAll(visits)];
  }
}
