import { createHash } from 'node:crypto';
import type { Context } from 'hono';
import { readAnswers } from '../../../adapters/platform/forms';
import { readBody } from '../../server/body';
import { clientAddress } from '../../server/client-address';
import { createRateLimit } from '../../server/rate-limit';
import { Refusal } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import type { OpenedSite } from '../../site/site';
import { oneLine } from '../../text/one-line';
import { createCaptchaCheck } from './captcha';
import { createChannels } from './channels';
import { startOutbox } from './outbox';
import { hasSubmission, storeSubmission } from './submissions';

const LARGEST_FORM_BYTES = 1_000_000;
const MOST_FIELDS = 1000;
const LONGEST_HEADING = 200;

const heading = (value: string | null | undefined) => oneLine(value ?? '').slice(0, LONGEST_HEADING);

export async function readPayload(context: Context): Promise<URLSearchParams> {
  const payload = new URLSearchParams(await readBody(context, LARGEST_FORM_BYTES, 'application/x-www-form-urlencoded'));
  if (payload.size > MOST_FIELDS) throw new Refusal(413, `The form has over ${MOST_FIELDS} fields`);
  return payload;
}

/** Resolves once the submission is on disk, now or from an earlier send with the same `id` and the same answers. */
export type Receive = (
  context: Context,
  payload: URLSearchParams,
  send: { id: string; hasScripts: boolean },
) => Promise<void>;

export function createReceiver(site: OpenedSite, resources: Resources): Receive {
  const { trustedProxies, inbox } = site.config;
  const limit = createRateLimit(inbox.sendsPerMinute);
  const checkCaptcha = createCaptchaCheck(site);
  const channels = createChannels(site, resources);
  const channelNames = channels.map(({ name }) => name);
  const outboxes = channels.map((channel) => startOutbox(channel, resources));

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
    if (resources.database.exists() && (await hasSubmission(await resources.database.open(), fingerprint))) return;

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
    await storeSubmission(await resources.database.open(), submission, channelNames);
    for (const wake of outboxes) wake();
  };
}
