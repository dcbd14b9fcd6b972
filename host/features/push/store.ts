import type { PushConfig } from '../../config/schema';
import type { Database } from '../../database/tables';

export interface Subscription {
  endpoint: string;
  p256dh: string;
  auth: string;
}

export interface Sender extends Pick<PushConfig, 'contact' | 'extraServices'> {
  publicKey: string;
  privateKey: string;
}

export async function readSender(database: Database): Promise<Sender | undefined> {
  const row = await database.selectFrom('pushSender').select('sender').executeTakeFirst();
  return row && JSON.parse(row.sender);
}

/**
 * Keeps the config's word where `porchlight push`, which is given no site, can find it.
 * The keys are made once: every subscription is tied to them.
 */
export async function saveSender(database: Database, { contact, extraServices }: PushConfig): Promise<Sender> {
  const { generateVAPIDKeys } = await import('web-push');
  return database.transaction().execute(async (transaction) => {
    const sender = { ...((await readSender(transaction)) ?? generateVAPIDKeys()), contact, extraServices };
    const json = JSON.stringify(sender);
    await transaction
      .insertInto('pushSender')
      .values({ id: 1, sender: json })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ sender: json }))
      .execute();
    return sender;
  });
}

export async function saveSubscription(database: Database, subscription: Subscription): Promise<void> {
  await database
    .insertInto('pushSubscriptions')
    .values(subscription)
    .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(subscription))
    .execute();
}

export async function dropSubscription(database: Database, endpoint: string): Promise<void> {
  await database.deleteFrom('pushSubscriptions').where('endpoint', '=', endpoint).execute();
}

export const listSubscriptions = (database: Database): Promise<Subscription[]> =>
  database.selectFrom('pushSubscriptions').selectAll().execute();
