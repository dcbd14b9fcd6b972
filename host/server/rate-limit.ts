import { isIPv6 } from 'node:net';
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
    if (++window.uses <= usesPerMinute) return;
    throw new Refusal(429, 'Too many requests', { 'Retry-After': `${Math.ceil((window.endsAt - time) / 1000)}` });
  };
}
