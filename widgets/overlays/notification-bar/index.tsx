import { mountIsland } from '../../../adapters/react';
import { siteContainer } from '../../../core/helpers/dom';
import { onAbort, scopedClass, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { toMilliseconds } from '../shared/seconds';
import { NotificationBar } from './notification-bar';
import css from './notification-bar.css?text';
import type { NotificationOptions } from './options';

function containerOf({ messageContainer }: NotificationOptions): HTMLElement {
  if (typeof messageContainer !== 'string') return messageContainer ?? siteContainer();
  const container = document.querySelector<HTMLElement>(messageContainer);
  if (!container) throw new Error(`No element matches the messageContainer ${messageContainer}`);
  return container;
}

export default async function open(options: NotificationOptions, runtime: WidgetContext): Promise<void> {
  const { signal } = runtime;
  if (!options?.markup) throw new Error('A notification needs markup');
  const { viewport } = await runtime.load('signals');
  await runtime.ready;
  const container = containerOf(options);
  const movesContainer = !!options.shouldMoveContainer;
  const position = options.position ?? (movesContainer ? 'top' : 'bottom');

  function show() {
    const host = document.createElement('div');
    let focusCameFrom: HTMLElement | null = null;
    host.addEventListener('focusin', ({ relatedTarget }) => {
      if (!host.contains(relatedTarget as Node | null)) focusCameFrom = relatedTarget as HTMLElement | null;
    });

    runtime.addStyle(css);
    scopedClass(container, signal, 'showing-message', `showing-message--${position}`);
    container.append(host);
    onAbort(signal, () => {
      if (host.contains(document.activeElement)) focusCameFrom?.focus({ preventScroll: true });
      host.remove();
    });
    const close = () => signal.aborted || runtime.close('notification-bar');
    mountIsland(
      host,
      <NotificationBar
        options={options}
        placement={{ container, position, movesContainer }}
        viewport={viewport}
        onClose={close}
      />,
      runtime,
    );
    options.onShow?.();
  }

  scopedTimeout(show, toMilliseconds(options.delay), signal);
}
