import type { LazyDatabase } from './lazy';

const NO_ADDRESS = 'health check';

/** Rejects unless something can be stored now. It really writes, since a full disk or a read-only copy can still be read. */
export async function probeDatabase(lazy: LazyDatabase): Promise<void> {
  const database = await lazy.open();
  await database.transaction().execute(async (transaction) => {
    await transaction.insertInto('autoReplies').values({ digest: NO_ADDRESS, submissionId: 0, sentAt: 0 }).execute();
    await transaction.deleteFrom('autoReplies').where('digest', '=', NO_ADDRESS).execute();
  });
}
