import { mountIsland } from '../../../adapters/react/island';
import { decodeBase64, readAttribute } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { onAbort } from '../../../core/helpers/scope';
import type { RequestError, WidgetContext } from '../../../core/types';
import { Calendar } from './calendar';
import css from './calendar.css?text';
import { createMonthLoader, firstView, ID_ATTRIBUTE } from './months';

const GOOGLE_CALENDAR = 'https://calendar.google.com/calendar/embed?src=';

/** The published month stays, with a warning and, for one of Google's calendars, a link to the living one. */
function showUnavailable(element: HTMLElement, id: string, { text, signal }: WidgetContext) {
  const note = create(
    'p',
    { class: 'calendar-note' },
    text('calendar.unavailable', 'The latest events cannot be shown here.'),
  );
  if (id.includes('@')) {
    const link = { href: GOOGLE_CALENDAR + encodeURIComponent(id), target: '_blank', rel: 'noopener' };
    note.append(' ', create('a', link, text('calendar.open', 'Open in Google Calendar')));
  }
  element.append(note);
  onAbort(signal, () => note.remove());
}

function readId(element: HTMLElement): string {
  try {
    return decodeBase64(readAttribute(element, ID_ATTRIBUTE) ?? '');
  } catch {
    throw new Error(`${ID_ATTRIBUTE} is not base64`);
  }
}

export default async function mount(element: HTMLElement, runtime: WidgetContext): Promise<void> {
  const id = readId(element);
  if (runtime.settings.staticHost) return showUnavailable(element, id, runtime);

  const read = (name: string) => readAttribute(element, name);
  const load = createMonthLoader(
    {
      [ID_ATTRIBUTE]: read(ID_ATTRIBUTE) ?? '',
      'data-week-start-on': read('data-week-start-on'),
      'data-time-format': read('data-time-format'),
    },
    runtime,
  );
  const first = await load(0, firstView(read('data-calendar-view'), runtime)).catch((error: RequestError) => {
    if (error.reason !== 'aborted') runtime.log.warn(`could not load ${id}`, error.reply?.text.slice(0, 200) ?? error);
  });
  if (!first) return showUnavailable(element, id, runtime);
  runtime.addStyle(css);
  mountIsland(element, <Calendar first={first} load={load} hasViews={runtime.$site.get().exported} />, runtime);
}
