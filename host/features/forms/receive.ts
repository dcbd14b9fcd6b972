import { createHash } from 'node:crypto';
import { text } from 'node:stream/consumers';
import type { Context } from 'hono';
import { readAnswers } from '../../../adapters/platform/forms';
import { oneLine } from '../../mail/mailer';
import { boundedBody } from '../../server/bounded-body';
import { clientAddress } from '../../server/client-address';
import { createRateLimit } from '../../server/rate-limit';
import { Refusal } from '../../server/refusal';
import type { Services } from '../../server/services';
import type { Site } from '../../site/site';
import { createCaptchaCheck } from './captcha';
import { createChannels } from './channels';
import { startOutbox } from './outbox';
import { hasSubmission, storeSubmission } from './submissions';

const LARGEST_FORM_BYTES = 1_000_000;
const MOST_FIELDS = 1000;
const LONGEST_HEADING = 200;

const heading = (value: string | null | undefined) => oneLine(value ?? '').slice(0, LONGEST_HEADING);

export async function readPayload(context: Context): Promise<URLSearchParams> {
  if (!/^application\/x-www-form-urlencoded\b/i.test(context.req.header('content-type') ?? '')) {
    throw new Refusal(415, 'The body must be application/x-www-form-urlencoded');
  }
  const payload = new URLSearchParams(await text(boundedBody(context, LARGEST_FORM_BYTES)));
  if (payload.size > MOST_FIELDS) throw new Refusal(413, `The form has over ${MOST_FIELDS} fields`);
  return payload;
}

/** Resolves once the submission is on disk, now or from an earlier send with the same `id` and the same answers. */
export type Receive = (
  context: Context,
  payload: URLSearchParams,
  send: { id: string; hasScripts: boolean },
) => Promise<void>;

export function createReceiver(site: Site, services: Services): Receive {
  const { trustedProxies, inbox } = site.config;
  const limit = createRateLimit(inbox.sendsPerMinute);
  const checkCaptcha = createCaptchaCheck(site);
  const channels = createChannels(site, services);
  const channelNames = channels.map(({ name }) => name);
  const outboxes = channels.map((channel) => startOutbox(channel, services));

  return async (context, payload, { id, hasScripts }) => {
    const address = clientAddress(context, trustedProxies);
    limit(address);
    const answers = readAnswers(payload);
    if (!answers.some(({ value }) => value)) throw new Refusal(400, 'The form is empty');
    const formId = heading(payload.get('form_id'));
    // The answers count too: a visitor who saw a time-out may correct the message before sending it again.
    const fingerprint = createHash('sha256')
      .update(JSON.stringify([id, formId, answers]))
      .digest('hex');
    // Before the captcha, whose token the first send has used up.
    if (services.database.exists() && hasSubmission(await services.database.open(), fingerprint)) return;

    const isInvisible = context.req.query('hiddenCaptcha') === 'true';
    const captcha = await checkCaptcha({ payload, address, isInvisible, hasScripts });
    const submission = {
      fingerprint,
      formId,
      answers,
      captcha,
      title: heading(payload.get('form_title')),
      subject: heading(payload.get('dmformsubject')),
      page: heading(context.req.header('referer')),
    };
    storeSubmission(await services.database.open(), submission, channelNames);
    for (const wake of outboxes) wake();
  };
}
