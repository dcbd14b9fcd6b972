import { commandPath } from '../../../adapters/platform/blog';
import {
  CALENDAR_COMMAND,
  type CalendarCommand,
  type CalendarReply,
  type CalendarView,
} from '../../../adapters/platform/calendar';
import { createCache } from '../../../core/helpers/cache';
import type { WidgetContext } from '../../../core/types';

const MONTHS_KEPT = 12;

export const ID_ATTRIBUTE = 'data-public-calendar-id';

export interface Month {
  /** From the present month. */
  offset: number;
  view: CalendarView;
  markup: string;
  isEmpty: boolean;
}

export type LoadMonth = (offset: number, view: CalendarView) => Promise<Month>;

/** A reply may be the whole widget. Its own controls are left out, since ours have to outlast each month. */
function readReply(text: string) {
  const template = document.createElement('template');
  template.innerHTML = (JSON.parse(text) as CalendarReply).googleCalendarMarkup;
  const container = template.content.querySelector('.calendar-container');
  if (!container) throw new Error('the reply holds no calendar');
  container.querySelector('.month-navigation')?.remove();
  return { markup: container.outerHTML, isEmpty: !!container.querySelector('.agenda-container:empty') };
}

/** Which calendar, and how its months are drawn. */
export type CalendarChoice = Pick<CalendarCommand, typeof ID_ATTRIBUTE | 'data-week-start-on' | 'data-time-format'>;

export function createMonthLoader(choice: CalendarChoice, runtime: WidgetContext): LoadMonth {
  const months = createCache<Month>(MONTHS_KEPT);
  const path = commandPath(runtime.$site.get().parameters.SiteAlias || 'site');

  return (offset, view) =>
    months.get(`${offset} ${view}`, async () => {
      const json: CalendarCommand = {
        commandID: CALENDAR_COMMAND,
        ...choice,
        'data-navigation-months': `${offset}`,
        'data-calendar-view': view,
        device: runtime.$device.get(),
        timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
        locale: runtime.$page.get().language,
      };
      const { text } = await runtime.request(path, { method: 'post', json, throwError: true });
      return { offset, view, ...readReply(text) };
    });
}

/** The platform draws the view that the owner chose. Our host draws either, and seven columns crowd a phone. */
export function firstView(chosen: string | undefined, { $site, $device }: WidgetContext): CalendarView {
  const isCrowded = $site.get().exported && ($device.get() === 'mobile' || matchMedia('(max-width:600px)').matches);
  return /^(?!month)./i.test(chosen ?? '') || isCrowded ? 'Agenda' : 'Monthly';
}
