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

/** Sites give their font to their paragraphs and not to the page, so a bar would inherit the browser's serif. */
function fontOfText(container: HTMLElement): string {
  const text = document.querySelector('.dmBody :is(.dmNewParagraph,p)') ?? document.querySelector('.dmContent');
  const inherited = getComputedStyle(container).fontFamily;
  const isBrowsers = inherited === getComputedStyle(document.documentElement).fontFamily;
  const font = isBrowsers && text ? getComputedStyle(text).fontFamily : inherited;
  // The web font may be slow, blocked or waiting for consent.
  return /^("?Times( New Roman)?"?|serif|-webkit-standard)$/.test(font) && isBrowsers
    ? 'sans-serif'
    : `${font},sans-serif`;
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
    host.style.fontFamily = fontOfText(container);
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
