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

/** The one that is due first, of those with no lease past `freeAt`. A parked one comes only when no other is left. */
export const nextDelivery = (database: Database, channel: ChannelName, freeAt: number): Promise<Delivery | undefined> =>
  database
    .selectFrom('deliveries')
    .selectAll()
    .where('channel', '=', channel)
    .where('leasedUntil', '<=', freeAt)
    .orderBy('isParked')
    .orderBy('dueAt')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();

export const NO_LEASE = { leasedBy: null, leasedUntil: 0 };

/** Resolves with nothing if another host has taken the delivery, or tried it, since it was read. */
export const leaseDelivery = (
  database: Database,
  { id, attempts, leasedUntil }: Delivery,
  lease: Pick<Delivery, 'leasedBy' | 'leasedUntil'>,
): Promise<Delivery | undefined> =>
  database
    .updateTable('deliveries')
    .set(lease)
    .where('id', '=', id)
    .where('attempts', '=', attempts)
    .where('leasedUntil', '=', leasedUntil)
    .returningAll()
    .executeTakeFirst();

/** Changes nothing once the lease has gone to another host. */
export async function updateLeased(database: Database, { id, leasedBy }: Delivery, changes: Partial<Delivery>) {
  await database.updateTable('deliveries').set(changes).where('id', '=', id).where('leasedBy', '=', leasedBy).execute();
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
