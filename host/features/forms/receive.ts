import type { Context } from 'hono';
import { FILE_GONE_STATUS, readAnswers } from '../../../adapters/platform/forms';
import { hasFile } from '../../database/upload-files';
import { clientAddress } from '../../server/client-address';
import { startOutbox } from '../../server/outbox';
import { Refusal } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import type { OpenedSite } from '../../site/site';
import { oneLine } from '../../text/one-line';
import { createCaptchaCheck } from './captcha';
import { createChannels } from './channels';
import { fingerprintOf, uploadsAmong } from './fingerprint';
import { sendingPage } from './sending-page';
import { hasSubmission, storeSubmission } from './submissions';

const LONGEST_HEADING = 200;

const heading = (value: string | null | undefined) => oneLine(value ?? '').slice(0, LONGEST_HEADING);

/** Resolves once the submission is on disk, now or from an earlier send with the same `id` and the same answers. */
export type Receive = (
  context: Context,
  payload: URLSearchParams,
  send: {
    id: string;
    hasScripts: boolean;
    /** The form is known to have no captcha. */
    isOpen?: boolean;
  },
) => Promise<void>;

export function createReceiver(site: OpenedSite, resources: Resources): Receive {
  const { trustedProxies, inbox } = site.config;
  const limit = resources.createLimit('sends', inbox.sendsPerMinute);
  const checkCaptcha = createCaptchaCheck(site, resources.secrets);
  const channels = createChannels(site, resources);
  const channelNames = channels.map(({ name }) => name);
  const outboxes = channels.map((channel) => startOutbox(channel, resources));

  return async (context, payload, { id, hasScripts, isOpen }) => {
    const address = clientAddress(context, trustedProxies);
    await limit(address);
    const answers = readAnswers(payload);
    if (!answers.some(({ value }) => value)) throw new Refusal(400, 'The form is empty');
    const formId = heading(payload.get('form_id'));
    const fingerprint = await fingerprintOf(id, formId, answers, resources.files);
    // Before the captcha, whose token the first send has used up.
    if (resources.database.exists() && (await hasSubmission(await resources.database.open(), fingerprint))) return;

    // A draft can outlive its upload. Keys from another endpoint are not this host's to judge.
    for (const { value } of context.req.query('ownUploads') === 'true' ? uploadsAmong(answers) : []) {
      if (!(await hasFile(resources.files, value)))
        throw new Refusal(FILE_GONE_STATUS, 'A file has to be uploaded again');
    }

    const isInvisible = context.req.query('hiddenCaptcha') === 'true';
    const captcha = isOpen ? 'none' : await checkCaptcha({ payload, address, isInvisible, hasScripts });
    const submission = {
      fingerprint,
      formId,
      answers,
      captcha,
      title: heading(payload.get('form_title')),
      subject: heading(payload.get('dmformsubject')),
      page: heading(sendingPage(context)),
    };
    await storeSubmission(await resources.database.open(), submission, channelNames);
    for (const wake of outboxes) wake();
  };
}
