import { setImmediate } from 'node:timers/promises';
import { LINK_FRAGMENT } from '../../../adapters/platform/members';
import type { MembersConfig } from '../../config/schema';
import type { SendMail } from '../../mail/mailer';
import { createRateLimit } from '../../server/rate-limit';
import { Refusal } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import { findPage } from '../../site/pages';
import type { OpenedSite } from '../../site/site';
import { oneLine } from '../../text/one-line';
import { type Applicant, findAccount, issueLink } from './accounts';

const MAILS_PER_ADDRESS_PER_MINUTE = 3;

interface LinkRequest {
  email: string;
  /** The path of the page that holds the form. */
  page: string;
  /** Present for a sign-up. Without it, an address that has no account gets no mail. */
  name?: Omit<Applicant, 'email'>;
}

const printMail: SendMail = async ({ to, subject, text }) => console.log(`Mail to ${to}: ${subject}\n${text}`);

/** Signing up and resetting a password end alike: in a mailed link to a form that sets the password. */
export function createLinkSender(site: OpenedSite, resources: Resources, options: MembersConfig) {
  const limit = createRateLimit(MAILS_PER_ADDRESS_PER_MINUTE);
  const send = options.printMail ? printMail : (resources.sendMail as SendMail);
  const origin = site.config.publicUrl ? new URL(site.config.publicUrl).origin : '';

  // The mail holds none of the visitor's words, since it may be going to a stranger.
  async function mailLink({ email, name }: LinkRequest, pathname: string) {
    const database = await resources.database.open();
    const account = await findAccount(database, email);
    const applicant = account ?? (name && { email, ...name });
    if (!applicant) return;
    const token = await issueLink(database, applicant, Date.now() + options.linkMinutes * 60_000);
    await send({
      to: [email],
      subject: account ? 'Choose a new password' : 'Finish signing up',
      text: [
        account ? 'You have an account with us. To choose a new password, open:' : 'To choose your password, open:',
        origin + pathname + LINK_FRAGMENT + token,
        `The link works once, for ${options.linkMinutes} minutes. If you did not ask for it, ignore this mail.`,
      ].join('\n\n'),
    });
  }

  return async (request: LinkRequest): Promise<void> => {
    if (!(await findPage(site, request.page))) throw new Refusal(400, 'page: is not a page of this site');
    limit(request.email);
    // A database that cannot be had is reported now, and to everyone alike.
    await resources.database.open();
    // The rest follows the reply, whose timing and status would otherwise tell who is registered.
    setImmediate()
      .then(() => mailLink(request, new URL(request.page, 'http://site.invalid').pathname))
      .catch((error) => console.error(`porchlight: no link was mailed to ${request.email}: ${oneLine(error.message)}`));
  };
}
