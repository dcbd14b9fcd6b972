import { createHmac } from 'node:crypto';
import { existsSync } from 'node:fs';
import { isEmailAddress, SUBMISSION_ID_HEADER, UPLOADS_PATH } from '../../../adapters/platform/forms';
import { childController, scopedTimeout } from '../../../core/helpers/scope';
import type { Mail, SendMail } from '../../mail/mailer';
import type { Resources } from '../../server/resources';
import type { OpenedSite } from '../../site/site';
import { oneLine } from '../../text/one-line';
import type { Channel } from './outbox';
import type { Submission } from './submissions';
import { uploadLocation } from './uploads';

const WEBHOOK_MILLISECONDS = 15_000;
const LONGEST_ADDRESS = 254;
const MOST_ATTACHMENTS = 5;

const downloadUrl = ({ config }: OpenedSite, key: string) => `${config.publicUrl ?? ''}${UPLOADS_PATH}/${key}`;

function composeMail(submission: Submission, to: string[], site: OpenedSite): Mail {
  const { answers, subject, title, captcha, page, receivedAt, fingerprint } = submission;
  // A link always gets through, where a mail server may refuse a large attachment.
  const canLink = !!site.config.publicUrl;
  const lines = answers.map(({ label, value, fileName }) => {
    const shown = fileName && canLink ? `${fileName} ${downloadUrl(site, value)}` : (fileName ?? value);
    return `${oneLine(label).replace(/:$/, '')}: ${shown}`;
  });
  const files = answers.flatMap(({ value, fileName }) =>
    fileName && !canLink ? { filename: fileName, path: uploadLocation(site.dataFolder, value) } : [],
  );
  return {
    to,
    id: fingerprint,
    subject: `${captcha === 'unverified' ? '[unverified] ' : ''}${subject || title || 'Message from your website'}`,
    replyTo: answers.find(
      ({ type = 'email', value }) => type === 'email' && value.length <= LONGEST_ADDRESS && isEmailAddress(value),
    )?.value,
    text: [...lines, '', `Received ${receivedAt}${page && ` from ${page}`}`].join('\n'),
    // The owner may have deleted a file while its mail was waiting.
    attachments: files.filter(({ path }) => existsSync(path)).slice(0, MOST_ATTACHMENTS),
  };
}

/** A mail server may refuse a file for its size or its type, and would do so at every retry. */
async function mailWithOrWithoutFiles(mail: Mail, sendMail: SendMail) {
  await sendMail(mail).catch((error) => {
    const isRefused = error.code === 'EMESSAGE' && !(error.responseCode < 500);
    if (!isRefused || !mail.attachments?.length) throw error;
    const text = `${mail.text}\nThe mail server refused the attachments. Run "porchlight inbox" to find them.`;
    return sendMail({ ...mail, text, attachments: [] });
  });
}

async function callWebhook(
  url: string,
  { fingerprint, answers, ...rest }: Submission,
  site: OpenedSite,
  signal: AbortSignal,
) {
  const body = JSON.stringify({
    ...rest,
    answers: answers.map((answer) => (answer.fileName ? { ...answer, url: downloadUrl(site, answer.value) } : answer)),
  });
  const headers = new Headers({ 'Content-Type': 'application/json', [SUBMISSION_ID_HEADER]: fingerprint });
  const secret = process.env.PORCHLIGHT_WEBHOOK_SECRET;
  if (secret) headers.set('Porchlight-Signature', `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`);

  const call = childController(signal);
  scopedTimeout(() => call.abort(new Error('no answer in time')), WEBHOOK_MILLISECONDS, call.signal);
  try {
    // Following a redirect would send the enquiry to an address that is not in the config.
    const { ok, status } = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal: call.signal });
    if (!ok) throw new Error(`it answered ${status}`);
  } finally {
    call.abort();
  }
}

/** Where the owner hears of a submission. Destinations come from the config alone, never from a form's fields. */
export function createChannels(site: OpenedSite, { sendMail, signal }: Resources): Channel[] {
  const { email, webhook } = site.config.inbox;
  const channels: Channel[] = [];
  if (email && sendMail)
    channels.push({
      name: 'email',
      deliver: async (sent) => mailWithOrWithoutFiles(composeMail(sent, email, site), sendMail),
    });
  if (webhook) channels.push({ name: 'webhook', deliver: (sent) => callWebhook(webhook, sent, site, signal) });
  return channels;
}
