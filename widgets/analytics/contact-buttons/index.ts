import { EVENTS } from '../../../adapters/page/event-names';
import { readAttribute } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import type { Runtime } from '../../../core/types';

const REVEALED = 'revealPhoneNum';

// The class is the site's own. These rules serve a page that lacks the site's CSS.
const CSS = `:where(.${REVEALED} .text:not(.phoneNumHolder)){display:none}`;

/** Most computers cannot dial, so the button shows its number in place of its label. */
function revealNumber(button: HTMLElement, runtime: Runtime) {
  const number = readAttribute(button, 'phone');
  const isWanted = runtime.$environment.get() === 'live' && matchMedia('(hover:hover)').matches;
  if (!number || !isWanted || button.matches(`.${REVEALED}`)) return;
  const digitsOf = (text: string | null) => text?.replace(/\D/g, '') ?? '';
  if (!button.querySelector('.phoneNumHolder')) {
    if (digitsOf(button.textContent).includes(digitsOf(number))) return;
    // `dir` keeps the groups of digits in order on a right-to-left page.
    button.append(create('span', { class: 'text phoneNumHolder', dir: 'ltr' }, number));
  }
  runtime.addStyle(CSS);
  button.classList.add(REVEALED);
}

/** A call, email or map button was pressed. Its link has already done its own job. */
function onPress(button: HTMLElement, runtime: Runtime): void {
  const isCall = button.matches('.dmCall');
  if (isCall) revealNumber(button, runtime);
  // Most buttons report themselves.
  if (button.matches('[onclick*=dm_gaq_push_event]')) return;
  const other = button.matches('.dmEmail') ? EVENTS.EMAIL_BUTTON_CLICK : EVENTS.MAP_BUTTON_CLICK;
  runtime.events.emit(isCall ? EVENTS.CLICK_TO_CALL : other);
}

export const startService = () => ({ onPress });
