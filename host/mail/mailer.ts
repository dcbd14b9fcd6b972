import type { Config } from '../config/schema';
import { oneLine } from '../text/one-line';

export interface Mail {
  to: string[];
  subject: string;
  text: string;
  replyTo?: string;
  /** The same on every attempt, so that a mailbox can drop a copy. Letters and digits. */
  id?: string;
  attachments?: { filename: string; path: string }[];
}

/** Resolves once the SMTP server has taken the mail for at least one recipient. */
export type SendMail = (mail: Mail) => Promise<void>;

const IMPLICIT_TLS_PORT = 465;
const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

export function createMailer({ host, port, user, from }: NonNullable<Config['mail']>): SendMail {
  const pass = process.env.PORCHLIGHT_SMTP_PASSWORD;
  const isLocal = ['localhost', '127.0.0.1', '::1'].includes(host);
  // As objects, addresses are not parsed again, so one can never become a list.
  const mailbox = (address: string) => ({ name: '', address });

  return async ({ to, subject, replyTo, id, ...content }) => {
    if (user && !pass) throw new Error('mail.user is set, but PORCHLIGHT_SMTP_PASSWORD is not');
    const { createTransport } = await import('nodemailer');
    const transport = createTransport({
      host,
      port,
      secure: port === IMPLICIT_TLS_PORT,
      // A password never crosses a network in the clear. A relay on this machine seldom has a valid certificate.
      requireTLS: !!user && !isLocal,
      ignoreTLS: isLocal,
      auth: user ? { user, pass } : undefined,
      ...TIMEOUTS,
    });
    const { rejected } = await transport.sendMail({
      ...content,
      from: mailbox(from),
      to: to.map(mailbox),
      replyTo: replyTo && mailbox(replyTo),
      subject: oneLine(subject),
      messageId: id && `<${id}@${from.split('@').pop()}>`,
    });
    if (rejected?.length) console.error(`porchlight: ${host} refused mail to ${rejected.join(', ')}`);
  };
}
