import { commandPath } from '../../../adapters/platform/blog';
import {
  CALENDAR_COMMAND,
  type CalendarCommand,
  type CalendarReply,
  type CalendarView,
} from '../../../adapters/platform/calendar';
import { readAttribute } from '../../../core/helpers/attributes';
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

export function createMonthLoader(element: HTMLElement, runtime: WidgetContext): LoadMonth {
  const months = createCache<Month>(MONTHS_KEPT);
  const path = commandPath(runtime.$site.get().parameters.SiteAlias || 'site');

  return (offset, view) =>
    months.get(`${offset} ${view}`, async () => {
      const json: CalendarCommand = {
        commandID: CALENDAR_COMMAND,
        [ID_ATTRIBUTE]: readAttribute(element, ID_ATTRIBUTE) ?? '',
        'data-navigation-months': `${offset}`,
        'data-week-start-on': readAttribute(element, 'data-week-start-on'),
        'data-time-format': readAttribute(element, 'data-time-format'),
        'data-calendar-view': view,
        device: runtime.$device.get(),
        timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
        locale: runtime.$page.get().language,
      };
      const { text } = await runtime.request(path, { method: 'post', json, throwError: true });
      return { offset, view, ...readReply(text) };
    });
}
