import { create } from '../../../core/helpers/create';
import { onAbort, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { TAKING_PLACE } from '../shared/one-at-a-time';
import { toMilliseconds } from '../shared/seconds';
import { fontOfText } from './font';
import { holdBar } from './hold-bar';
import { type Placement, placementOf } from './make-room';
import css from './notification-bar.css?text';
import type { NotificationOptions } from './options';

function show(options: NotificationOptions, placement: Placement, runtime: WidgetContext) {
  const { signal, text } = runtime;
  const message = create('div', { class: 'notification-message', 'aria-live': 'polite' });
  const dismiss = create('button', { type: 'button', class: 'notification-dismiss' }, '×');
  const attributes = { id: 'd-notification-bar', 'data-rule-type': 'notification', 'data-rule': options.ruleId };
  const bar = create('section', attributes, message, dismiss);
  const host = create('div', {}, bar);

  function label() {
    bar.setAttribute('aria-label', text('notification.label', 'Notification'));
    dismiss.setAttribute('aria-label', text('notification.dismiss', 'Dismiss'));
  }

  bar.style.background = options.background ?? '';
  host.style.fontFamily = fontOfText(placement.container);
  runtime.addStyle(css);
  onAbort(signal, runtime.$page.subscribe(label));
  runtime.events.emit(TAKING_PLACE, 'notification-bar');
  placement.container.append(host);
  holdBar(bar, options, placement, () => signal.aborted || runtime.close('notification-bar'), runtime);
  onAbort(signal, () => host.remove());
  // A live region announces only what is added to it, so the message goes in afterwards.
  scopedTimeout(() => (message.innerHTML = options.markup), 0, signal);
  options.onShow?.();
}

export default async function open(options: NotificationOptions, runtime: WidgetContext): Promise<void> {
  if (!options?.markup) throw new Error('A notification needs markup');
  await runtime.ready;
  const placement = placementOf(options);

  function showOrReport() {
    try {
      show(options, placement, runtime);
    } catch (error) {
      runtime.log.error('could not draw', error);
    }
  }

  scopedTimeout(showOrReport, toMilliseconds(options.delay), runtime.signal);
}
