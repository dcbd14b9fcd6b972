import type { Delivery } from '../../database/deliveries';
import type { Database } from '../../database/tables';
import type { Channel } from '../../server/outbox';
import type { Resources } from '../../server/resources';
import type { OpenedSite } from '../../site/site';
import { AUTO_REPLY_MILLISECONDS, createAutoReplier } from './notify/auto-reply';
import { createOwnerMailer } from './notify/owner-mail';
import { callWebhook } from './notify/webhook';
import { getSubmission, type Submission } from './submissions';

/** A submission that has just been erased needs no delivery. */
const aboutSubmission =
  (deliver: (submission: Submission, delivery: Delivery, database: Database) => Promise<void>): Channel['deliver'] =>
  async (delivery, database) => {
    const submission = await getSubmission(database, delivery.submissionId as number);
    if (submission) await deliver(submission, delivery, database);
  };

/** Who hears of a submission. The owner's destinations come from the config alone, never from a form's fields. */
export function createChannels(site: OpenedSite, resources: Resources): Channel[] {
  const { sendMail, files } = resources;
  const { email, webhook, autoReply } = site.config.inbox;
  const channels: Channel[] = [];
  if (email && sendMail) {
    const mailOwner = createOwnerMailer(site, sendMail, files);
    // The config is asked at each attempt, so that an address which has been corrected gets what it missed.
    const unreached = ({ reached }: Delivery) => email.filter((address) => !JSON.parse(reached).includes(address));
    channels.push({
      name: 'email',
      deliver: aboutSubmission((sent, delivery) => mailOwner(sent, unreached(delivery))),
    });
  }
  if (webhook) {
    channels.push({ name: 'webhook', deliver: aboutSubmission((sent) => callWebhook(webhook, sent, site, resources)) });
  }
  if (autoReply && sendMail) {
    const reply = createAutoReplier(site, sendMail);
    const deliver = aboutSubmission((sent, _, database) => reply(sent, database));
    channels.push({ name: 'auto-reply', keptMilliseconds: AUTO_REPLY_MILLISECONDS, deliver });
  }
  return channels;
}
