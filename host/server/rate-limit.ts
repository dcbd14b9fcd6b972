import { createHash } from 'node:crypto';
import { isIPv6 } from 'node:net';
import type { LazyDatabase } from '../database/lazy';
import { countUse, forgetUses } from '../database/postgres/rate-limits';
import { Refusal } from './refusal';

/** Counts one use by a client, and throws a 429 `Refusal` if that is one too many. */
export type RateLimit = (address: string) => void;

const MINUTE = 60_000;
const CLIENTS_REMEMBERED = 50_000;

/** One IPv6 subscriber holds a whole /64. */
function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}

const tooMany = (milliseconds: number) =>
  new Refusal(429, 'Too many requests', { 'Retry-After': `${Math.ceil(milliseconds / 1000)}` });

/** Counts in this process alone, which suits a limit on the process's own work. */
export function createRateLimit(usesPerMinute: number, now = () => performance.now()): RateLimit {
  // In order of opening, which is also the order of ending.
  const windows = new Map<string, { endsAt: number; uses: number }>();
  return (address) => {
    const time = now();
    for (const [client, { endsAt }] of windows) {
      if (endsAt > time && windows.size <= CLIENTS_REMEMBERED) break;
      windows.delete(client);
    }
    const client = networkOf(address);
    const window = windows.get(client) ?? { endsAt: time + MINUTE, uses: 0 };
    windows.set(client, window);
    if (++window.uses > usesPerMinute) throw tooMany(window.endsAt - time);
  };
}

/** A limit that all hosts of a site keep together. It rejects where a `RateLimit` throws. */
export type SiteRateLimit = (address: string) => Promise<void>;

/** `shared` is the database of a site that several hosts may serve. `name` tells the limit from the site's others. */
export function createSiteRateLimit(name: string, usesPerMinute: number, shared?: LazyDatabase): SiteRateLimit {
  const limitHere = createRateLimit(usesPerMinute);
  let tidyAt = 0;
  return async (address) => {
    // First, so that a flood stops short of the database.
    limitHere(address);
    if (!shared) return;
    const database = await shared.open();
    const now = Date.now();
    if (now > tidyAt) {
      tidyAt = now + MINUTE;
      await forgetUses(database, now);
    }
    const digest = createHash('sha256')
      .update(`${name} ${networkOf(address)}`)
      .digest('hex');
    const { uses, endsAt } = await countUse(database, digest, now, now + MINUTE);
    if (uses > usesPerMinute) throw tooMany(endsAt - now);
  };
}
