import { openBooking } from '../../../adapters/services/booking';
import { readAttribute, readBase64Json } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { childController, onAbort, scopedAttribute, scopedTimeout } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';

const FAILURE = 'Error to open booking configuration from external JS file';
const PATIENCE_MS = 15_000;

export default function mount(control: HTMLElement, runtime: WidgetContext): void {
  const { signal, text } = runtime;
  let attempt: AbortController | undefined;
  let isBusy = false;
  let isAllowed = false;

  /** Whatever the visitor must read or answer goes under the button, until the next attempt. */
  function addNote(life: AbortSignal, role?: string, ...content: (Node | string)[]) {
    const note = create('div', { class: 'porchlight-booking-note', role }, ...content);
    control.after(note);
    onAbort(life, () => note.remove());
    return note;
  }

  function linkToPage() {
    const href = webUrl(control.getAttribute('href')?.replace(/^#.*/, ''));
    return href ? create('a', { href }, text('booking.page', 'Go to the booking page')) : '';
  }

  function fail(cause: unknown, life: AbortSignal) {
    runtime.log.error(FAILURE, cause);
    addNote(life, 'alert', text('booking.unavailable', 'Booking cannot be opened just now.'), ' ', linkToPage());
  }

  async function askFirst(script: URL, life: AbortSignal) {
    if (isAllowed || script.origin === location.origin || runtime.consent.$state.get() === 'granted') return;
    const element = create('div');
    // The press did not follow the link, so a visitor who declines needs another way there.
    const note = addNote(life, undefined, element, linkToPage());
    await runtime.consent.whenGranted(life, { service: script.hostname, element });
    isAllowed = true;
    control.focus();
    note.remove();
  }

  async function book(life: AbortSignal) {
    const waiting = childController(life);
    try {
      const script = webUrl(readAttribute(control, 'data-booking-script'));
      const path = readAttribute(control, 'data-booking-open');
      if (!script || !path) throw new Error('it needs data-booking-script, a web address, and data-booking-open');
      const options = readBase64Json(control, 'data-booking-config');
      await askFirst(new URL(script), life);
      isBusy = true;
      scopedAttribute(control, waiting.signal, 'aria-busy', 'true');
      await Promise.race([
        runtime.loadScript(script),
        new Promise((_, reject) => {
          scopedTimeout(
            () => reject(new Error(`no answer after ${PATIENCE_MS / 1000} s`)),
            PATIENCE_MS,
            waiting.signal,
          );
        }),
      ]);
      if (!life.aborted) openBooking(path, options).catch((error) => fail(error, life));
    } catch (error) {
      fail(error, life);
    }
    waiting.abort();
    isBusy = false;
  }

  onPress(
    control,
    () => {
      if (isBusy || runtime.$environment.get() === 'editor') return;
      attempt?.abort();
      book((attempt = childController(signal)).signal);
    },
    { signal },
  );
}
