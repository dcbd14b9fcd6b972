import { useEffect, useRef, useState } from 'react';
import type { CalendarView } from '../../../adapters/platform/calendar';
import { Phrase, useText, useWidgetContext } from '../../../adapters/react';
import type { LoadMonth, Month } from './months';

interface Props {
  first: Month;
  load: LoadMonth;
  hasViews: boolean;
}

function nameOfMonth(offset: number, language: string): string {
  const today = new Date();
  const month = new Date(today.getFullYear(), today.getMonth() + offset);
  const format = { month: 'long', year: 'numeric', calendar: 'gregory' } as const;
  try {
    return month.toLocaleDateString(language, format);
  } catch {
    // The page's `lang` is not a language tag.
    return month.toLocaleDateString('en', format);
  }
}

export function Calendar({ first, load, hasViews }: Props) {
  const { $page, log } = useWidgetContext();
  const text = useText();
  const [shown, setShown] = useState(first);
  const [status, setStatus] = useState<'loading' | 'failed'>();
  // Quick presses add up, and only the last answer is drawn.
  const wanted = useRef<Pick<Month, 'offset' | 'view'>>(first);

  // Another calendar, or another way to draw it, keeps the visitor's month and the focus.
  const source = useRef(first);
  useEffect(() => {
    if (source.current !== first) go(first.view === source.current.view ? {} : { view: first.view });
    source.current = first;
  });

  async function go(change: { offset?: number; view?: CalendarView }) {
    const request = { ...wanted.current, ...change };
    wanted.current = request;
    setStatus('loading');
    const month = await load(request.offset, request.view).catch((error) => log.warn('could not load a month', error));
    if (wanted.current !== request) return;
    if (month) setShown(month);
    else wanted.current = shown;
    setStatus(month ? undefined : 'failed');
  }

  const step = (by: number, label: string, arrow: string) => (
    <button type="button" aria-label={label} onClick={() => go({ offset: wanted.current.offset + by })}>
      {arrow}
    </button>
  );
  const viewButton = (view: CalendarView, label: string) => (
    <button type="button" aria-pressed={shown.view === view} onClick={() => go({ view })}>
      {label}
    </button>
  );

  return (
    <div className="porchlight-calendar">
      <div className="month-navigation">
        <div className="calendar-steps">
          {step(-1, text('calendar.previous', 'Previous month'), '‹')}
          <span className="calendar-month" role="status">
            <Phrase>{nameOfMonth(shown.offset, $page.get().language)}</Phrase>
          </span>
          {step(1, text('calendar.next', 'Next month'), '›')}
        </div>
        <div className="calendar-views">
          <button type="button" onClick={() => go({ offset: 0 })}>
            {text('calendar.today', 'Today')}
          </button>
          {hasViews && viewButton('Monthly', text('calendar.month', 'Month'))}
          {hasViews && viewButton('Agenda', text('calendar.agenda', 'Agenda'))}
        </div>
      </div>
      {status === 'failed' && (
        <p role="alert">{text('calendar.failed', 'That month did not load. Please try again.')}</p>
      )}
      {shown.isEmpty && <p>{text('calendar.empty', 'Nothing is planned for this month.')}</p>}
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: the site's own server draws the month */}
      <div aria-busy={status === 'loading'} dangerouslySetInnerHTML={{ __html: shown.markup }} />
    </div>
  );
}
