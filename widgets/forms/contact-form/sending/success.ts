import { EVENTS } from '../../../../adapters/page/event-names';
import { parseSiteMarkup } from '../../../../adapters/page/markup';
import { INTEGRATION_FIELDS, readAnswers } from '../../../../adapters/platform/forms';
import { decodeBase64, readAttribute } from '../../../../core/helpers/attributes';
import { create } from '../../../../core/helpers/create';
import { scopedAttribute, scopedStyle, scopedTimeout } from '../../../../core/helpers/scope';
import type { WidgetContext } from '../../../../core/types';
import { leaveFor } from '../../../shared/history-entry';
import { showOutcome } from '../outcome';
import { successPageUrl } from './success-page';

/** Lets trackers get their requests out before the page is left. */
const TRACKING_MILLISECONDS = 500;

/** Tells the page's scripts and trackers of a message that has been delivered. */
export function reportSuccess(root: HTMLElement, payload: URLSearchParams, runtime: WidgetContext): void {
  const answers = readAnswers(payload).map(({ label, value }) => ({ name: label, value }));
  runtime.events.emit(EVENTS.FORM_SUBMISSION, answers);
  for (const [integration, field] of Object.entries(INTEGRATION_FIELDS)) {
    if (payload.get(field)) runtime.events.emit('form_integration', integration);
  }

  const conversion = readAttribute(root, 'data-conversion');
  if (!conversion || runtime.$environment.get() !== 'live') return;
  runtime.consent
    .whenGranted()
    .then(() => document.body.append(create('div', { hidden: '' }, parseSiteMarkup(decodeBase64(conversion)))))
    .catch((error) => runtime.log.error('could not run data-conversion', error));
}

/** Puts the thanks in the form's place until `signal` aborts, and goes on to the success page if there is one. */
export function showSuccess(root: HTMLElement, form: HTMLElement, signal: AbortSignal, runtime: WidgetContext): void {
  scopedStyle(form.closest<HTMLElement>('.dmform-wrapper') ?? form, signal, 'display', 'none');
  const block = showOutcome(root, 'success', runtime.text('form.sent', 'Thank you. Your message was sent.'), signal);
  // The button that had the focus is gone.
  scopedAttribute(block, signal, 'tabindex', '-1');
  block.focus({ preventScroll: true });

  const alias = readAttribute(block, 'data-success-page');
  if (alias) scopedTimeout(() => leaveFor(successPageUrl(alias, runtime)), TRACKING_MILLISECONDS, signal);
}
