import { readAttribute } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { onAbort, scopedAttribute, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { prepareSubscriber } from './subscription';

const CSS =
  ':where([data-push-notifs]){cursor:pointer}:where([data-push-notifs].disabledBtn){opacity:.6;cursor:default}';

const isDenied = () => Notification.permission === 'denied';

function isSupported({ settings, $site }: WidgetContext): boolean {
  const { exported, parameters, commonProps } = $site.get();
  const hasServer = settings.push && !settings.staticHost && (exported || parameters.NotificationSubDomain);
  // A tab on an iPhone has neither of the last two.
  const hasBrowser = navigator.serviceWorker && 'PushManager' in window && 'Notification' in window;
  return !!hasServer && hasBrowser && (!isDenied() || `${commonProps['rt.pushnotifs.force.button']}` === 'true');
}

export default async function mount(button: HTMLElement, runtime: WidgetContext): Promise<void> {
  const { signal, text, log } = runtime;
  const label = button.querySelector('.text') ?? button;
  const published = [...label.childNodes];
  const subscribeLabel =
    readAttribute(button, 'data-text') ??
    (label.textContent?.trim() || text('push.subscribe', 'Subscribe to Notifications'));
  const unsubscribeLabel =
    readAttribute(button, 'data-text-to-disable') ?? text('push.unsubscribe', 'Unsubscribe from Notifications');

  function hide(element: HTMLElement) {
    const related = all(':scope>.push-notifs-related', button.parentElement ?? button);
    for (const part of [element, ...related]) scopedStyle(part, signal, 'display', 'none');
  }

  function greyOut() {
    scopedClass(button, signal, 'disabledBtn');
    scopedAttribute(button, signal, 'aria-disabled', 'true');
  }

  function showUnsupported() {
    const mode = readAttribute(button, 'data-hide-when-unsupported');
    if (mode === 'disable') greyOut();
    else hide((mode === 'column' && button.closest<HTMLElement>('.dmRespCol')) || button);
  }

  runtime.addStyle(CSS);
  scopedAttribute(button, signal, 'role', 'button');
  scopedAttribute(button, signal, 'tabindex', '0');
  button.addEventListener('click', (event) => event.preventDefault(), { signal });
  if (runtime.$environment.get() !== 'live') return;
  if (runtime.$site.get().parameters.HasCustomDomain === false) return hide(button);
  if (!isSupported(runtime)) return showUnsupported();

  const status = create('p', { class: 'porchlight-push-status', role: 'status' });
  status.style.margin = '0';
  button.after(status);
  onAbort(signal, () => {
    status.remove();
    label.replaceChildren(...published);
  });

  function showBlocked() {
    greyOut();
    status.textContent = text('push.blocked', 'Notifications from this site are blocked in your browser’s settings.');
  }
  if (isDenied()) return showBlocked();

  const subscriber = await prepareSubscriber(runtime).catch((error) => {
    if (!signal.aborted) log.warn('push is unavailable', error);
  });
  if (signal.aborted) return;
  if (!subscriber) return showUnsupported();
  const { isSubscribed, toggle } = subscriber;
  const showLabel = () => label.replaceChildren(isSubscribed() ? unsubscribeLabel : subscribeLabel);
  let isBusy = false;

  async function changeSubscription() {
    if (isBusy || button.matches('.disabledBtn')) return;
    isBusy = true;
    status.textContent = '';
    try {
      await toggle();
      if (signal.aborted) return;
      showLabel();
      status.textContent = isSubscribed()
        ? text('push.on', 'Notifications are on.')
        : text('push.off', 'Notifications are off.');
    } catch (error) {
      if (isDenied()) return showBlocked();
      // The visitor closed the browser's question without answering.
      if ((error as Error).name === 'NotAllowedError') return;
      log.warn('could not change the subscription', error);
      status.textContent = text('push.failed', 'That did not work. Please try again.');
    } finally {
      isBusy = false;
    }
  }

  showLabel();
  onPress(button, changeSubscription, { signal });
}
