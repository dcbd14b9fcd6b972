import { createHash } from 'node:crypto';
import { createCache } from '../../../../core/helpers/cache';
import type { Database } from '../../../database/tables';
import { passOver } from '../../../errors';
import type { SendMail } from '../../../mail/mailer';
import { AUTO_REPLY_SWITCH, type AutoReply, readAutoReplies } from '../../../pages/auto-replies';
import { parseDocument } from '../../../pages/html/document';
import { findOwnForms } from '../../../pages/own-forms';
import { readText, revisionOf, type SiteFile } from '../../../site/files';
import { findPage, listPages } from '../../../site/pages';
import type { OpenedSite, TaskInput } from '../../../site/site';
import { visitorsAddress } from '../readable';
import type { Submission } from '../submissions';

/** An address gets one reply in this time, and a reply that has waited as long is dropped. */
export const AUTO_REPLY_MILLISECONDS = 24 * 3_600_000;
const PAGES_KEPT = 5000;

/** Capitals and a `+tag` lead to the same person. */
const mailboxDigest = (address: string) =>
  createHash('sha256')
    .update(address.toLowerCase().replace(/\+[^@]*@/, '@'))
    .digest('hex');

/** Tells whether today's reply to an address is this submission's. It stays so through retries. */
async function claimReply(database: Database, address: string, submissionId: number): Promise<boolean> {
  const now = Date.now();
  const digest = mailboxDigest(address);
  await database
    .deleteFrom('autoReplies')
    .where('sentAt', '<', now - AUTO_REPLY_MILLISECONDS)
    .execute();
  const claim = await database
    .insertInto('autoReplies')
    .values({ digest, submissionId, sentAt: now })
    .onConflict((conflict) =>
      conflict.column('digest').doUpdateSet({ sentAt: now }).where('autoReplies.submissionId', '=', submissionId),
    )
    .returning('digest')
    .executeTakeFirst();
  return !!claim;
}

export async function readRepliesInPage(site: OpenedSite, { file }: TaskInput): Promise<AutoReply[]> {
  const document = parseDocument(await readText(file));
  // A copy, because a slice of a page's text would keep the whole page in memory.
  return structuredClone(readAutoReplies(document, findOwnForms(document, file, site)));
}

/** The mail may be going to a stranger, so every word of it comes from the site's pages, and none from the request. */
export function createAutoReplier(site: OpenedSite, sendMail: SendMail) {
  const pages = createCache<AutoReply[]>(PAGES_KEPT);
  const readPage = async (file: SiteFile) =>
    (await readText(file)).includes(AUTO_REPLY_SWITCH) ? site.offload(readRepliesInPage, { file }) : [];
  const repliesIn = (file: SiteFile) => pages.get(revisionOf(file), () => readPage(file)).catch(passOver([]));

  async function findReply({ page, formId }: Submission): Promise<AutoReply | undefined> {
    // A form has one id in every language, so the page that it was sent from is asked first.
    const sender = await findPage(site, page || '/');
    const there = sender ? await repliesIn(sender) : [];
    // Without scripts, a form does not say which it is.
    if (!formId) return there.length === 1 ? there[0] : undefined;
    const isOwn = (reply: AutoReply) => reply.formId === formId;
    if (there.some(isOwn)) return there.find(isOwn);
    for (const file of await listPages(site)) {
      const reply = (await repliesIn(file)).find(isOwn);
      if (reply) return reply;
    }
    return undefined;
  }

  return async (submission: Submission, database: Database): Promise<void> => {
    const address = visitorsAddress(submission);
    if (!address || submission.captcha === 'unverified') return;
    const reply = await findReply(submission);
    if (!reply || !(await claimReply(database, address, submission.id))) return;
    const { subject, text, fromName } = reply;
    // The header keeps another machine from answering in turn.
    const headers = { 'Auto-Submitted': 'auto-replied' };
    await sendMail({ to: [address], subject, text, fromName, headers, id: `reply${submission.fingerprint}` });
  };
}
