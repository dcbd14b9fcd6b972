// The entry of the page workers' processes.
import { createCache } from '../../../../core/helpers/cache';
import { type OpenedSite, reopenSite } from '../../../site/site';
import { type Order, type Parcel, pack, unpack } from './messages';
import { runTask } from './tasks';

const SITES_KEPT = 20;

const sites = createCache<OpenedSite>(SITES_KEPT);

export default async function run(parcel: Parcel): Promise<Parcel> {
  const { siteId, site, task, input } = unpack<Order>(parcel);
  const outcome = await sites
    .get(siteId, () => reopenSite(site))
    .then(
      (opened) => runTask(task, opened, input),
      (mishap) => ({ mishap }),
    );
  return pack(outcome);
}
