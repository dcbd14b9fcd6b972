import type { PushConfig } from '../../config/schema';
import type { Database } from '../../database/open';

export interface Subscription {
  endpoint: string;
  p256dh: string;
  auth: string;
}

export interface Sender extends Pick<PushConfig, 'contact' | 'extraServices'> {
  publicKey: string;
  privateKey: string;
}

export function readSender(database: Database): Sender | undefined {
  const json = database.prepare<[], string>('SELECT sender FROM push_sender').pluck().get();
  return json ? JSON.parse(json) : undefined;
}

/**
 * Keeps the config's word where `porchlight push`, which is given no site, can find it.
 * The keys are made once: every subscription is tied to them.
 */
export async function saveSender(database: Database, { contact, extraServices }: PushConfig): Promise<Sender> {
  const { generateVAPIDKeys } = await import('web-push');
  return database
    .transaction(() => {
      const sender = { ...(readSender(database) ?? generateVAPIDKeys()), contact, extraServices };
      database.prepare('REPLACE INTO push_sender VALUES (1, ?)').run(JSON.stringify(sender));
      return sender;
    })
    .immediate();
}

export function saveSubscription(database: Database, subscription: Subscription): void {
  database.prepare('REPLACE INTO push_subscriptions VALUES (@endpoint, @p256dh, @auth)').run(subscription);
}

export function dropSubscription(database: Database, endpoint: string): void {
  database.prepare('DELETE FROM push_subscriptions WHERE endpoint = ?').run(endpoint);
}

export const listSubscriptions = (database: Database) =>
  database.prepare<[], Subscription>('SELECT * FROM push_subscriptions').all();
