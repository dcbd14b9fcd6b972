import { scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { noticeMarkup } from '../shared/notice-markup';

const SEEN_KEY = 'cookieNotificationHasBeenSeen';
const DELAY_MS = 1000;

/** The notice of `notice` mode. It only informs, and holds nothing back. */
export function startService(runtime: WidgetContext) {
  const { local, signal } = runtime;

  async function showIfDue() {
    const markup = noticeMarkup(runtime);
    const isOn = runtime.$site.get().parameters.showCookieNotification && runtime.$environment.get() === 'live';
    const isForced = runtime.queryFlag('showCookieNotification') === 'true';
    if (!markup || !(isForced || (isOn && local.get(SEEN_KEY) !== 'true'))) return;
    await new Promise<void>((resume) => scopedTimeout(resume, DELAY_MS, signal));
    // There is room for one bar, so the notice waits for the next page.
    if (document.getElementById('d-notification-bar')) return;
    await runtime.open('notification-bar', { markup, onShow: () => local.set(SEEN_KEY, 'true') });
  }

  return { showCookieNotification: showIfDue };
}
