import { Readable } from 'node:stream';
import { hasFile, type UploadFiles } from '../../../database/upload-files';
import { ContentRefused, type Mail, type SendMail } from '../../../mail/mailer';
import type { OpenedSite } from '../../../site/site';
import { answerLines, visitorsAddress } from '../readable';
import type { Submission } from '../submissions';
import { downloadUrl } from '../upload-files';
import { findSiteName } from './site-name';

const MOST_ATTACHMENTS = 5;

function composeMail(submission: Submission, site: OpenedSite, siteName: string): Omit<Mail, 'to'> {
  const { id, answers, subject, title, captcha, page, receivedAt, fingerprint } = submission;
  const { publicUrl, inbox } = site.config;
  // A link always gets through, where a mail server may refuse a large attachment.
  const lines = answers.map(({ label, value, fileName }) =>
    answerLines(label, fileName && publicUrl ? `${fileName} ${downloadUrl(site, value)}` : (fileName ?? value), '  | '),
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
  };
}

async function attachmentsOf({ answers }: Submission, files: UploadFiles) {
  const attachments: NonNullable<Mail['attachments']> = [];
  for (const { value, fileName } of answers) {
    // The owner may have deleted a file while its mail was waiting.
    if (fileName && attachments.length < MOST_ATTACHMENTS && (await hasFile(files, value)))
      attachments.push({ filename: fileName, content: Readable.from(files.read(value)) });
  }
  return attachments;
}

export function createOwnerMailer(site: OpenedSite, sendMail: SendMail, files: UploadFiles) {
  let siteName: Promise<string> | undefined;

  return async (submission: Submission, to: string[]): Promise<void> => {
    if (!to.length) return;
    siteName ??= findSiteName(site);
    const attachments = site.config.publicUrl ? [] : await attachmentsOf(submission, files);
    const mail = { ...composeMail(submission, site, await siteName), to, attachments };
    await sendMail(mail).catch((error) => {
      // A mail server may refuse a file for its size or its type, and would do so at every retry.
      if (!(error instanceof ContentRefused) || !attachments.length) throw error;
      const text = `${mail.text}\nThe mail server refused the attachments. Run "porchlight inbox" to find them.`;
      return sendMail({ ...mail, text, attachments: [] });
    });
  };
}
