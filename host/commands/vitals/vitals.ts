import { findPlace, type StoredSiteOptions } from '../../database/find';
import { withStore } from '../../database/store';
import { InputError } from '../../errors';
import { dayOf, readVisits } from '../../features/vitals/store';
import { THRESHOLDS, type VitalsReport } from './report';
import { summarise } from './summarise';

export interface VitalsOptions extends StoredSiteOptions {
  /** How many days to cover, today included. Default 28, which is Google's period. */
  days?: number;
}

export const DAY_MILLISECONDS = 86_400_000;
const MOST_DAYS = 3650;

/** Sums up the visits that a host has stored. Rejects with an `InputError` when the options are at fault. */
export async function vitals({ days = 28, ...options }: VitalsOptions = {}): Promise<VitalsReport> {
  if (!Number.isInteger(days) || days < 1 || days > MOST_DAYS)
    throw new InputError(`--days takes a whole number from 1 to ${MOST_DAYS}`);
  const place = await findPlace(options);
  const now = Date.now();
  const from = dayOf(now - (days - 1) * DAY_MILLISECONDS);
  const summaries = place.hasData
    ? await withStore(place, ({ database }) => summarise(readVisits(database, from)), { isReading: true })
    : await summarise([]);
  return { from, to: dayOf(now), thresholds: THRESHOLDS, ...summaries };
}
