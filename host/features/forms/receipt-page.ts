import type { Context } from 'hono';
import { html } from 'hono/html';
import Negotiator from 'negotiator';
import type { Answer } from '../../../adapters/platform/forms';
import { TRANSLATIONS } from '../../../translations';
import type { Config } from '../../config/schema';
import { hostTextFor } from '../../text/translations';
import { sendingPage } from './sending-page';

const ENGLISH = {
  'form.sent': 'Thank you. Your message was sent.',
  'form.failed': 'Your message was not sent.',
  'form.fileTooLarge': 'Choose a file of 10 MB or less.',
  'form.goBack': 'Go back to try again, or get in touch another way. This is what you wrote:',
  'form.backToSite': 'Back to the site',
};

/** What a browser without scripts is shown. `unsent` describes a message that was not stored. */
export function receiptPage(
  context: Context,
  { strings = {} }: Config,
  unsent?: { answers: Answer[]; isFileAtFault: boolean },
) {
  const { req } = context;
  const translated = Object.keys(strings).filter((tag) => strings[tag]?.['form.sent']);
  const accepted = new Negotiator({ headers: { 'accept-language': req.header('accept-language') } });
  const wanted = accepted.language([...translated, 'en', ...Object.keys(TRANSLATIONS)]) ?? 'en';
  const { language, text } = hostTextFor(wanted, { strings }, ENGLISH);
  const title = text(unsent ? 'form.failed' : 'form.sent');
  const answers = unsent?.answers.map(({ label, value }) => html`<dt><b>${label}</b></dt><dd>${value}</dd>`);

  return html`<!doctype html>
<html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<main dir="auto" style="max-width:36rem;margin:15vh auto;padding:0 1rem;font:1.1rem/1.5 system-ui,sans-serif">
<h1>${title}</h1>
${unsent?.isFileAtFault && html`<p>${text('form.fileTooLarge')}</p>`}
${answers && html`<p>${text('form.goBack')}</p><dl style="white-space:pre-wrap">${answers}</dl>`}
<p><a href="${sendingPage(context) || '/'}">${text('form.backToSite')}</a></p>
</main></html>`;
}
