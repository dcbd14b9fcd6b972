import type { Database } from '../tables';

type Counts = { rateLimits: { digest: string; endsAt: number; uses: number } };

/** Counts one use in the window that is open for `digest`, or else in a new one that lasts until `endsAt`. */
export const countUse = (database: Database, digest: string, now: number, endsAt: number) =>
  database
    .withTables<Counts>()
    .insertInto('rateLimits')
    .values({ digest, endsAt, uses: 1 })
    .onConflict((conflict) =>
      conflict.column('digest').doUpdateSet((row) => {
        const ifOpen = () => row.case().when('rateLimits.endsAt', '>', now);
        return {
          uses: ifOpen()
            .then(row('rateLimits.uses', '+', 1))
            .else(1)
            .end(),
          endsAt: ifOpen().then(row.ref('rateLimits.endsAt')).else(row.ref('excluded.endsAt')).end(),
        };
      }),
    )
    .returning(['uses', 'endsAt'])
    .executeTakeFirstOrThrow();

export async function forgetUses(database: Database, now: number): Promise<void> {
  await database.withTables<Counts>().deleteFrom('rateLimits').where('endsAt', '<=', now).execute();
}
