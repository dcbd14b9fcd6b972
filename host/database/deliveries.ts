// The outbox's rows: every mail and webhook call that has yet to go out.
import type { Insertable, Selectable } from 'kysely';
import type { Database, Tables } from './tables';

export type Delivery = Selectable<Tables['deliveries']>;
export type ChannelName = Delivery['channel'];
type NewDelivery = Pick<Insertable<Tables['deliveries']>, 'channel' | 'submissionId' | 'recipient' | 'details'>;

export async function queueDelivery(database: Database, delivery: NewDelivery): Promise<void> {
  const now = Date.now();
  await database
    .insertInto('deliveries')
    .values({ ...delivery, queuedAt: now, dueAt: now })
    .execute();
}

/** The one that is due first. A parked one comes only when no other is left. */
export const nextDelivery = (database: Database, channel: ChannelName): Promise<Delivery | undefined> =>
  database
    .selectFrom('deliveries')
    .selectAll()
    .where('channel', '=', channel)
    .orderBy('isParked')
    .orderBy('dueAt')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();

export async function updateDelivery(database: Database, id: number, changes: Partial<Delivery>): Promise<void> {
  await database.updateTable('deliveries').set(changes).where('id', '=', id).execute();
}

export async function dropDelivery(database: Database, id: number): Promise<void> {
  await database.deleteFrom('deliveries').where('id', '=', id).execute();
}

/** Makes a channel's deliveries due now. Those that are parked stay so. */
export async function hurryDeliveries(database: Database, channel: ChannelName): Promise<void> {
  const now = Date.now();
  await database
    .updateTable('deliveries')
    .set({ dueAt: now })
    .where('channel', '=', channel)
    .where('dueAt', '>', now)
    .execute();
}

/** Starts afresh on what is undelivered, parked or not: of the given submissions, or else all. Resolves with how many. */
export async function retryDeliveries(database: Database, submissionIds?: number[]): Promise<number> {
  const now = Date.now();
  const all = database.updateTable('deliveries').set({ isParked: 0, attempts: 0, queuedAt: now, dueAt: now });
  const chosen = submissionIds ? all.where('submissionId', 'in', submissionIds) : all;
  return Number((await chosen.executeTakeFirst()).numUpdatedRows);
}

/** With `null`, those that belong to no submission. */
export const deliveriesOf = (database: Database, submissionId: number | null): Promise<Delivery[]> =>
  database
    .selectFrom('deliveries')
    .selectAll()
    .where('submissionId', submissionId === null ? 'is' : '=', submissionId)
    .orderBy('id')
    .execute();

/** A query for the submissions whose mail has reached nobody yet, or that the webhook has not taken. */
export const unannouncedSubmissions = (database: Database) =>
  database
    .selectFrom('deliveries')
    .select('submissionId')
    .where('channel', 'in', ['email', 'webhook'])
    .where('reached', '=', '[]');

export async function dropDeliveriesBefore(database: Database, channel: ChannelName, time: number): Promise<void> {
  await database.deleteFrom('deliveries').where('channel', '=', channel).where('queuedAt', '<', time).execute();
}
