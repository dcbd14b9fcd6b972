import type { Visit } from '../../../adapters/platform/vitals';
import type { Device } from '../../../core/types';
import type { VitalsReport } from './report';
import { addVisit, createTally, entryOf, summaryOf, type Tally } from './tally';

type ByDevice = Map<Device, Tally>;

const DEVICES = ['mobile', 'tablet', 'desktop'] as const;

const createGroup = (): ByDevice => new Map();

const resultsOf = (groups: ByDevice[]) =>
  DEVICES.flatMap((device) => {
    const tallies = groups.flatMap((group) => group.get(device) ?? []);
    return tallies.length ? summaryOf(device, tallies) : [];
  });

export async function summarise(
  batches: AsyncIterable<[day: string, Visit[]]> | [day: string, Visit[]][],
): Promise<Pick<VitalsReport, 'visits' | 'devices' | 'pages' | 'days'>> {
  const pages = new Map<string, ByDevice>();
  const days = new Map<string, ByDevice>();
  let visits = 0;

  for await (const [day, batch] of batches) {
    const ofDay = entryOf(days, day, createGroup);
    visits += batch.length;
    for (const visit of batch) {
      const ofPage = entryOf(pages, visit.page, createGroup);
      addVisit(entryOf(ofPage, visit.device, createTally), visit, true);
      addVisit(entryOf(ofDay, visit.device, createTally), visit, false);
    }
  }

  return {
    visits,
    devices: resultsOf([...pages.values()]),
    pages: [...pages]
      .flatMap(([page, group]) => resultsOf([group]).map((summary) => ({ page, ...summary })))
      .sort((a, b) => b.visits - a.visits || a.page.localeCompare(b.page)),
    days: [...days]
      .flatMap(([day, group]) => resultsOf([group]).map((summary) => ({ day, ...summary })))
      .sort((a, b) => a.day.localeCompare(b.day)),
  };
}
