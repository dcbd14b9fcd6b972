import { forwardRef, type ReactNode, useState } from 'react';
import type { CalendarView } from '../../../adapters/platform/calendar';
import { type Failing, useScopedEffect } from '../../../adapters/react/public/behaviour';
import type { PropsOn } from '../../../adapters/react/public/parts';
import { useSiteContext } from '../../../adapters/react/public/site';
import { WidgetBox } from '../../../adapters/react/public/widget-box';
import { Calendar as Months } from './calendar';
import css from './calendar.css?text';
import { createMonthLoader, firstView, ID_ATTRIBUTE, type LoadMonth, type Month } from './months';

interface OwnProps extends Failing {
  /** The name of its file or feed on the host. */
  calendar: string;
  view?: CalendarView;
  /** A day's English name. Default Sunday. */
  weekStart?: string;
  timeFormat?: '12' | '24';
  /** Shown by a server, until the first month has come, and if none does. */
  children?: ReactNode;
}

export type CalendarProps = PropsOn<'div', OwnProps>;

const toBase64 = (text: string) => btoa(String.fromCharCode(...new TextEncoder().encode(text)));

/** A calendar of the host's, a month at a time. */
export const Calendar = /* @__PURE__ */ forwardRef<HTMLDivElement, CalendarProps>(function Calendar(
  { calendar, view, weekStart, timeFormat, onError, children, ...rest },
  ref,
) {
  const context = useSiteContext({ name: 'Calendar', onError });
  const { text } = context;
  const [months, setMonths] = useState<{ first: Month; load: LoadMonth } | 'failed'>();

  useScopedEffect(
    (signal) => {
      if (context.signal.aborted) return;
      const choice = {
        [ID_ATTRIBUTE]: toBase64(calendar),
        'data-week-start-on': weekStart,
        'data-time-format': timeFormat,
      };
      const load = createMonthLoader(choice, context);
      load(0, firstView(view, context)).then(
        (first) => signal.aborted || setMonths({ first, load }),
        (error) => {
          if (signal.aborted) return;
          context.log.warn(`could not load ${calendar}`, error);
          setMonths('failed');
        },
      );
    },
    [context, calendar, view, weekStart, timeFormat],
  );

  return (
    <WidgetBox aria-busy={!months} {...rest} ref={ref} context={context} widgetClass="dm-google-calendar" css={css}>
      {typeof months === 'object' ? (
        <Months {...months} hasViews={context.$site.get().exported} />
      ) : (
        <>
          {children}
          <p key={months} className="calendar-note">
            {months
              ? text('calendar.unavailable', 'The latest events cannot be shown here.')
              : text('calendar.loading', 'Loading…')}
          </p>
        </>
      )}
    </WidgetBox>
  );
});
