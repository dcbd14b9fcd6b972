import { existsSync } from 'node:fs';
import { ContentRefused, type Mail, type SendMail } from '../../../mail/mailer';
import type { OpenedSite } from '../../../site/site';
import { answerLines, visitorsAddress } from '../readable';
import type { Submission } from '../submissions';
import { downloadUrl, uploadLocation } from '../upload-files';
import { findSiteName } from './site-name';

const MOST_ATTACHMENTS = 5;

function composeMail(submission: Submission, site: OpenedSite, siteName: string): Omit<Mail, 'to'> {
  const { id, answers, subject, title, captcha, page, receivedAt, fingerprint } = submission;
  const { publicUrl, inbox } = site.config;
  // A link always gets through, where a mail server may refuse a large attachment.
  const lines = answers.map(({ label, value, fileName }) =>
    answerLines(label, fileName && publicUrl ? `${fileName} ${downloadUrl(site, value)}` : (fileName ?? value), '  | '),
  );
  const files = answers.flatMap(({ value, fileName }) =>
    fileName && !publicUrl ? { filename: fileName, path: uploadLocation(site.dataFolder, value) } : [],
  );
  const time = new Date(receivedAt).toLocaleString('en-GB', {
    dateStyle: 'full',
    timeStyle: 'long',
    timeZone: inbox.timeZone,
  });
  return {
    id: fingerprint,
    subject: `${captcha === 'unverified' ? '[unverified] ' : ''}${siteName}: ${subject || title || 'New message'}`,
    replyTo: visitorsAddress(submission),
    text: [...lines, '', `Enquiry ${id}, received ${time}${page && ` from ${page}`}`].join('\n'),
    // The owner may have deleted a file while its mail was waiting.
    attachments: files.filter(({ path }) => existsSync(path)).slice(0, MOST_ATTACHMENTS),
  };
}

export function createOwnerMailer(site: OpenedSite, sendMail: SendMail) {
  let siteName: Promise<string> | undefined;

  return async (submission: Submission, to: string[]): Promise<void> => {
    if (!to.length) return;
    siteName ??= findSiteName(site);
    const mail = { ...composeMail(submission, site, await siteName), to };
    await sendMail(mail).catch((error) => {
      // A mail server may refuse a file for its size or its type, and would do so at every retry.
      if (!(error instanceof ContentRefused) || !mail.attachments?.length) throw error;
      const text = `${mail.text}\nThe mail server refused the attachments. Run "porchlight inbox" to find them.`;
      return sendMail({ ...mail, text, attachments: [] });
    });
  };
}
