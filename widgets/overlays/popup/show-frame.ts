import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { childController, onAbort, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { Services, WidgetContext } from '../../../core/types';
import { holdHistoryEntry } from '../../shared/history-entry';
import { borrow } from './borrow';
import { designOf } from './design';
import { followLinks } from './links';
import type { PopupOptions } from './options';
import css from './popup.css?text';

/** A transformed ancestor would carry the popup off screen, and a stacked one keep it under the header. */
function freeFromAncestors(parent: HTMLElement, signal: AbortSignal) {
  const overrides: [HTMLElement, string, string][] = [];
  for (let node: HTMLElement | null = parent; node && node !== document.body; node = node.parentElement) {
    const { transform, willChange, zIndex } = getComputedStyle(node);
    if (transform !== 'none') overrides.push([node, 'transition', 'none'], [node, 'transform', 'none']);
    if (willChange !== 'auto') overrides.push([node, 'will-change', 'auto']);
    if (zIndex !== 'auto') overrides.push([node, 'z-index', 'auto']);
  }
  for (const [node, property, value] of overrides) scopedStyle(node, signal, property, value);
}

/** At once if the visitor has pressed anything in this page, or else at their first press in the dialog. */
function whenPressed({ opener }: PopupOptions, dialog: HTMLElement, act: () => void, signal: AbortSignal) {
  if (navigator.userActivation?.hasBeenActive ?? opener) return act();
  const waiting = childController(signal);
  const onPress = ({ isTrusted }: Event) => {
    if (!isTrusted) return;
    waiting.abort();
    act();
  };
  for (const type of ['click', 'input']) dialog.addEventListener(type, onPress, { signal: waiting.signal });
}

/** The content goes into the dialog's last child. */
function drawFrame(options: PopupOptions, { text }: WidgetContext): [mask: HTMLElement, dialog: HTMLElement] {
  const design = designOf(options);
  const mask = create('div', { id: 'dmPopupMask', class: 'dmPopupMask', 'aria-hidden': 'true' });
  const label = options.title || text('popup.label', 'Popup');
  const dialog = create(
    'div',
    { id: 'dmPopup', class: design.className, role: 'dialog', 'aria-modal': 'true', 'aria-label': label },
    create('button', { type: 'button', class: 'dmPopupClose', 'aria-label': text('popup.close', 'Close') }, '×'),
    create('div', { class: 'data' }),
  );
  Object.assign(mask.style, design.mask);
  Object.assign(dialog.style, design.dialog);
  return [mask, dialog];
}

/** Shows an empty dialog until the context's signal aborts. */
export function showFrame(options: PopupOptions, { openLayer }: Services['layers'], runtime: WidgetContext) {
  const { signal } = runtime;
  const close = () => void (signal.aborted || runtime.close('popup'));
  // Sites' CSS for a popup's content is scoped to the page's own.
  const parent = document.getElementById('dm_content') ?? document.body;
  const [mask, dialog] = drawFrame(options, runtime);
  const host = create('div', { class: 'porchlight-popup' }, mask, dialog);

  runtime.addStyle(css);
  freeFromAncestors(parent, signal);
  // The page's empty shell has the same ids.
  for (const shell of all('#dmPopup,#dmPopupMask')) borrow(shell, signal);
  scopedClass(document.body, signal, 'popupOpen');
  parent.append(host);
  onAbort(signal, () => {
    runtime.unmount(host);
    host.remove();
  });
  dialog.firstChild?.addEventListener('click', close, { signal });
  // The mask lies beside the dialog, so a drag from one to the other is a click on neither.
  // The second half of a double click on the opener does land here, and must not undo the first.
  mask.addEventListener('click', ({ detail }) => detail < 2 && close(), { signal });
  // A popup's own CSS zeroes the margins that centre it, with ids and `!important`.
  scopedStyle(dialog, signal, 'margin', 'auto');
  for (const { name, value } of options.additionalAttributes ?? []) dialog.setAttribute(name, `${value}`);
  followLinks(dialog, options.url, close, signal);
  // A link in the popup that this one replaces is gone by now.
  const opener = options.opener?.isConnected ? options.opener : undefined;
  openLayer({ element: dialog, companions: [mask], signal, opener, onDismiss: close });
  // Without a press, browsers skip the entry beneath, and Back would go two pages at once.
  whenPressed(options, dialog, () => holdHistoryEntry({ signal, onBack: close }), signal);
  return dialog;
}
