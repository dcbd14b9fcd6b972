// What the browser and a server agree on about calendars. The command goes to the blog's `commandPath`.

export const CALENDAR_COMMAND = 'd1_loadNewGoogleCalendar';

export type CalendarView = 'Monthly' | 'Agenda';

export interface CalendarCommand {
  commandID: typeof CALENDAR_COMMAND;
  /** In base64, as the page has it. */
  'data-public-calendar-id': string;
  /** Months from the present one. */
  'data-navigation-months': string;
  'data-week-start-on'?: string;
  'data-time-format'?: string;
  device: string;
  timezone: string;
  /** This and `locale` are our additions, which another server may ignore. */
  'data-calendar-view': CalendarView;
  locale: string;
}

export interface CalendarReply {
  googleCalendarMarkup: string;
}
