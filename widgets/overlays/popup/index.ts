import { EVENTS } from '../../../adapters/page/event-names';
import { addressOfPopup } from '../../../adapters/platform/popups';
import { onAbort } from '../../../core/helpers/scope';
import type { RequestError, WidgetContext } from '../../../core/types';
import { findPopup, loadContent } from './content';
import type { PopupOptions } from './options';
import { showFrame } from './show-frame';

function withNamedPopup(options: PopupOptions, runtime: WidgetContext): PopupOptions {
  const { name, url } = options;
  if (!name) return options;
  const popup = findPopup(name) ?? { name };
  return { title: popup.title, ...popup.options, ...options, url: addressOfPopup(popup, url, runtime) };
}

/** Resolves with the dialog once its content shows, or with nothing if it never does. */
export default async function open(given: PopupOptions = {}, runtime: WidgetContext): Promise<HTMLElement | undefined> {
  const { signal, log } = runtime;
  if (runtime.$environment.get() === 'editor' && !runtime.queryFlag('three_screens_preview')) return;
  const [layers] = await Promise.all([runtime.load('layers'), runtime.ready]);
  if (signal.aborted) return;
  const options = withNamedPopup(given, runtime);
  const subject = options.name ?? options.url ?? options.externalApp;

  function notify(callback: () => void) {
    try {
      callback();
    } catch (error) {
      log.error('function failed', error);
    }
  }

  try {
    const loading = loadContent(options, runtime);
    // A press gets an answer at once. A popup that nobody asked for waits until it has something to say.
    let dialog = options.opener && showFrame(options, layers, runtime);
    dialog?.setAttribute('aria-busy', 'true');
    const fill = await loading;
    if (signal.aborted) return;
    const shown = (dialog ??= showFrame(options, layers, runtime));
    const slot = shown.lastElementChild as HTMLElement;
    fill(slot, shown);
    shown.removeAttribute('aria-busy');
    // Without a stop of its own, plain text could not be scrolled by keyboard.
    if (!options.externalApp && !slot.querySelector('a[href],button,input,select,textarea')) slot.tabIndex = 0;

    runtime.mount(slot);
    onAbort(signal, () => notify(() => options.onClose?.()));
    runtime.events.emit(EVENTS.SHOW_POPUP, subject);
    notify(() => options.onOpen?.(shown));
    return shown;
  } catch (error) {
    if (signal.aborted) return;
    const { reason, reply } = error as Partial<RequestError>;
    log.error(
      `could not show ${subject ?? given.content ?? 'a popup'}`,
      reply ? `status ${reply.status}` : (reason ?? error),
    );
    runtime.close('popup');
    return;
  }
}
