import { create } from '../../../core/helpers/create';
import type { BehaviourContext } from '../../../core/types';

const NOTICE_ID = 'porchlight-unsent';

export const dismissUnsentNotice = () => document.getElementById(NOTICE_ID)?.remove();

/**
 * Tells of a failed send whose form is no longer on the screen. It is not the notification bar, whose code could not
 * be fetched when the network is what failed.
 */
export function showUnsentNotice({ text }: BehaviourContext): void {
  dismissUnsentNotice();
  const words = text('form.unsent', 'Your message was not sent. Open the form again to send it; your text is kept.');
  const close = create('button', { type: 'button' }, text('form.dismiss', 'Dismiss'));
  close.onclick = dismissUnsentNotice;
  // As a live region on the body, it stays usable beside an open dialog.
  document.body.append(create('div', { id: NOTICE_ID, role: 'alert', 'aria-live': 'assertive' }, words, close));
}
