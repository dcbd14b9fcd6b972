import { all } from '../../../core/helpers/dom';
import { childController, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { Services } from '../../../core/types';
import { holdHistoryEntry } from '../../shared/history-entry';
import { borrow } from './borrow';
import { followLinks } from './links';
import type { PopupOptions } from './options';

/** Sites' CSS for a popup's content is scoped to the page's own. */
export const placeForPopups = () => document.getElementById('dm_content') ?? document.body;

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

/** Makes a modal popup of `host`, which holds the mask and then the dialog, until `signal` aborts. */
export function holdFrame(
  host: HTMLElement,
  options: PopupOptions,
  close: () => void,
  { openLayer }: Pick<Services['layers'], 'openLayer'>,
  signal: AbortSignal,
): void {
  const [mask, dialog] = host.children as unknown as [HTMLElement, HTMLElement];
  freeFromAncestors(host.parentElement as HTMLElement, signal);
  // The page's empty shell has the same ids.
  for (const shell of all(':not(.porchlight-popup)>:is(#dmPopup,#dmPopupMask)')) borrow(shell, signal);
  scopedClass(document.body, signal, 'popupOpen');
  // A popup's own CSS zeroes the margins that centre it, with ids and `!important`.
  scopedStyle(dialog, signal, 'margin', 'auto');
  dialog.firstChild?.addEventListener('click', close, { signal });
  // The mask lies beside the dialog, so a drag from one to the other is a click on neither.
  // The second half of a double click on the opener does land here, and must not undo the first.
  mask.addEventListener('click', ({ detail }) => detail < 2 && close(), { signal });
  followLinks(dialog, options.url, close, signal);
  // A link in the popup that this one replaces is gone by now.
  const opener = options.opener?.isConnected ? options.opener : undefined;
  openLayer({ element: dialog, companions: [mask], signal, opener, onDismiss: close });
  // Without a press, browsers skip the entry beneath, and Back would go two pages at once.
  whenPressed(options, dialog, () => holdHistoryEntry({ signal, onBack: close }), signal);
}
