import type { PushMessage } from '../../../adapters/platform/push';
import type { Database } from '../../database/tables';
import { InputError } from '../../errors';
import { isPushService } from './known-services';
import { dropSubscription, listSubscriptions, type Sender, type Subscription } from './store';

/** What is left of the 4,096 bytes that every service takes, after encryption. */
const LARGEST_MESSAGE_BYTES = 3993;
const KEPT_SECONDS = 86_400;
const TIMEOUT_MILLISECONDS = 15_000;
const AT_ONCE = 10;

const GONE = [404, 410];
const MEANINGS: Record<number, string | undefined> = {
  401: 'it did not accept the keys or push.contact',
  403: 'it did not accept the keys or push.contact',
  413: 'the message is too large',
  429: 'too many messages',
};

export interface Tally {
  sent: number;
  dropped: number;
  /** How many subscribers were missed, by cause. */
  failures: Map<string, number>;
}

/** Resolves with the service's status. */
async function post({ endpoint, ...keys }: Subscription, payload: string, sender: Sender): Promise<number> {
  if (!isPushService(endpoint, sender.extraServices)) throw new Error('is not a known push service');
  const { generateRequestDetails } = await import('web-push');
  const vapidDetails = { subject: sender.contact, publicKey: sender.publicKey, privateKey: sender.privateKey };
  const { headers, body } = generateRequestDetails({ endpoint, keys }, payload, { vapidDetails, TTL: KEPT_SECONDS });
  const response = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    // A redirect could lead away from the list of services.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
  }).catch((error) => {
    throw new Error(`could not be reached (${error.cause?.code ?? error.message})`);
  });
  await response.body?.cancel();
  return response.status;
}

/** Sends to every subscriber, and forgets those whom their service no longer knows. */
export async function sendToAll(database: Database, sender: Sender, message: PushMessage): Promise<Tally> {
  const payload = JSON.stringify(message);
  const excess = Buffer.byteLength(payload) - LARGEST_MESSAGE_BYTES;
  if (excess > 0) throw new InputError(`The message is ${excess} bytes too long for a push service`);
  const tally: Tally = { sent: 0, dropped: 0, failures: new Map() };

  async function deliver(subscription: Subscription) {
    const status = await post(subscription, payload, sender);
    if (GONE.includes(status)) {
      await dropSubscription(database, subscription.endpoint);
      tally.dropped++;
    } else if (status < 300) tally.sent++;
    else throw new Error(`answered ${[status, MEANINGS[status]].filter(Boolean).join(': ')}`);
  }

  // The workers share one iterator, so each subscription is taken once.
  const queue = (await listSubscriptions(database)).values();
  async function work() {
    for (const subscription of queue) {
      await deliver(subscription).catch(({ message }) => {
        const cause = `${new URL(subscription.endpoint).origin} ${message}`;
        tally.failures.set(cause, (tally.failures.get(cause) ?? 0) + 1);
      });
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return tally;
}
