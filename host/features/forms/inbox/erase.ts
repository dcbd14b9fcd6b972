import { unannouncedSubmissions } from '../../../database/deliveries';
import type { Store } from '../../../database/store';
import { discardUpload } from '../upload-files';

/** Erases a submission with its files, and whatever was still to be sent about it. */
export async function eraseSubmission(store: Store, id: number): Promise<void> {
  const { database } = store;
  for (const { key } of await database.selectFrom('uploads').select('key').where('submissionId', '=', id).execute()) {
    // A message that was corrected and sent again shares its file with the first, and the last one holds the claim.
    const earlier = await database
      .selectFrom('submissions')
      .select('id')
      .where('id', '<', id)
      .where('answers', 'like', `%"value":"${key}"%`)
      .orderBy('id', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (earlier)
      await database.updateTable('uploads').set({ submissionId: earlier.id }).where('key', '=', key).execute();
    else await discardUpload(store, key);
  }
  await database.deleteFrom('submissions').where('id', '=', id).execute();
}

/** One that the owner has yet to hear of is spared. Resolves with how many were spared. */
export async function eraseSubmissionsBefore(store: Store, time: Date): Promise<number> {
  const { database } = store;
  const old = database.selectFrom('submissions').select('id').where('receivedAt', '<', time.toISOString());
  const expired = await old.where('id', 'not in', unannouncedSubmissions(database)).orderBy('id').execute();
  for (const { id } of expired) await eraseSubmission(store, id);
  return (await old.execute()).length;
}
