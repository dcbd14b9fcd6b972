import type { Readable } from 'node:stream';
import { domainToASCII } from 'node:url';
import type { MailConfig } from '../config/schema';
import type { Secrets } from '../config/secrets';
import { DeliveryError } from '../errors';
import { oneLine } from '../text/one-line';
import { createTokenSource } from './oauth';

export interface Mail {
  to: string[];
  subject: string;
  text: string;
  /** Shown beside the address that the config gives. */
  fromName?: string;
  replyTo?: string;
  /** The same on every attempt, so that a mailbox can drop a copy. Letters and digits. */
  id?: string;
  headers?: Record<string, string>;
  attachments?: { filename: string; content: Readable }[];
}

/** Resolves once the SMTP server has taken the mail for every recipient. A `DeliveryError` says whom it did reach. */
export type SendMail = (mail: Mail) => Promise<void>;

interface SmtpError extends Error {
  code?: string;
  responseCode?: number;
  response?: string;
  recipient?: string;
  rejectedErrors?: SmtpError[];
}

/** The server will never take this content, whoever it is for. */
export class ContentRefused extends DeliveryError {}

const IMPLICIT_TLS_PORT = 465;
const LOGIN_REQUIRED = 530;
const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

/** A missing login is the config's fault, and the restart that mends it should find the mail still waiting. */
const isFinal = ({ responseCode = 0 }: SmtpError) => responseCode >= 500 && responseCode !== LOGIN_REQUIRED;

/** nodemailer reports an address as it sent it, with the domain in lower case and perhaps in punycode. */
const comparable = (address: string) => address.replace(/[^@]+$/, domainToASCII);

function refusalOf(rejections: SmtpError[], reached: string[]): DeliveryError {
  const reasons = rejections.map(({ recipient, response }) => `${recipient} was refused: ${response}`);
  return new DeliveryError(reasons.join('; '), { isFinal: rejections.every(isFinal), reached });
}

export function createMailer(
  { host, port, user, from, oauth }: MailConfig,
  secrets: Secrets,
  signal?: AbortSignal,
): SendMail {
  const pass = secrets.PORCHLIGHT_SMTP_PASSWORD;
  const tokens = oauth && createTokenSource(oauth, secrets);
  const isLocal = ['localhost', '127.0.0.1', '::1'].includes(host);
  // As objects, addresses are not parsed again, so one can never become a list.
  const mailbox = (address: string, name = '') => ({ name: oneLine(name), address });

  async function login() {
    if (tokens) return { type: 'OAuth2', user: user ?? from, accessToken: await tokens.get() } as const;
    if (user && !pass) throw new Error('mail.user is set, but PORCHLIGHT_SMTP_PASSWORD is not');
    return user ? { user, pass } : undefined;
  }

  function explain(error: SmtpError): never {
    if (error.code === 'EAUTH') tokens?.forget();
    if (error.rejectedErrors?.length) throw refusalOf(error.rejectedErrors, []);
    throw error.code === 'EMESSAGE' && isFinal(error) ? new ContentRefused(error.message, { isFinal: true }) : error;
  }

  return async ({ to, subject, fromName, replyTo, id, ...content }) => {
    const [{ createTransport }, auth] = await Promise.all([import('nodemailer'), login()]);
    const transport = createTransport({
      host,
      port,
      secure: port === IMPLICIT_TLS_PORT,
      // A password never crosses a network in the clear. A relay on this machine seldom has a valid certificate.
      requireTLS: !!auth && !isLocal,
      ignoreTLS: isLocal,
      auth,
      ...TIMEOUTS,
    });
    const { accepted, rejectedErrors } = await transport
      .sendMail({
        ...content,
        from: mailbox(from, fromName),
        to: to.map((address) => mailbox(address)),
        replyTo: replyTo && mailbox(replyTo),
        subject: oneLine(subject),
        messageId: id && `<${id}@${from.split('@').pop()}>`,
        signal,
      })
      .catch(explain);
    if (!rejectedErrors?.length) return;
    const taken = accepted.map(comparable);
    throw refusalOf(
      rejectedErrors,
      to.filter((address) => taken.includes(comparable(address))),
    );
  };
}
