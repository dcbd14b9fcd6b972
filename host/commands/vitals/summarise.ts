import type { Visit } from '../../../adapters/platform/vitals';
import type { Device } from '../../../core/types';
import type { VitalsReport } from './report';
import { createVisitTable, entryOf } from './visit-table';

/** Rows of the table of visits, by device. */
type Group = Record<Device, number[]>;

const DEVICES = ['mobile', 'tablet', 'desktop'] as const;

const createGroup = (): Group => ({ mobile: [], tablet: [], desktop: [] });

export async function summarise(
  batches: AsyncIterable<[day: string, Visit[]]> | [day: string, Visit[]][],
): Promise<Pick<VitalsReport, 'visits' | 'devices' | 'pages' | 'days'>> {
  const table = createVisitTable();
  const pages = new Map<string, Group>();
  const days = new Map<string, Group>();
  let visits = 0;

  for await (const [day, batch] of batches) {
    const ofDay = entryOf(days, day, createGroup);
    visits += batch.length;
    for (const visit of batch) {
      const row = table.add(visit);
      ofDay[visit.device].push(row);
      entryOf(pages, visit.page, createGroup)[visit.device].push(row);
    }
  }

  const all = createGroup();
  for (const device of DEVICES) all[device] = all[device].concat(...[...days.values()].map((day) => day[device]));
  const resultsOf = (group: Group, withCauses = true) =>
    DEVICES.filter((device) => group[device].length).map((device) =>
      table.summaryOf(device, group[device], withCauses),
    );
  return {
    visits,
    devices: resultsOf(all),
    pages: [...pages]
      .flatMap(([page, group]) => resultsOf(group).map((summary) => ({ page, ...summary })))
      .sort((a, b) => b.visits - a.visits || a.page.localeCompare(b.page)),
    days: [...days]
      .flatMap(([day, group]) => resultsOf(group, false).map((summary) => ({ day, ...summary })))
      .sort((a, b) => a.day.localeCompare(b.day)),
  };
}
