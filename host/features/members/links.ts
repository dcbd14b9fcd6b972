import { LINK_FRAGMENT } from '../../../adapters/platform/members';
import type { MembersConfig } from '../../config/schema';
import { type Delivery, queueDelivery } from '../../database/deliveries';
import type { Database } from '../../database/tables';
import type { SendMail } from '../../mail/mailer';
import { startOutbox } from '../../server/outbox';
import { Refusal } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import { readText } from '../../site/files';
import { findPage } from '../../site/pages';
import type { OpenedSite } from '../../site/site';
import { oneLine } from '../../text/one-line';
import { hostTextFor, languageOfPage } from '../../text/translations';
import { type Applicant, findAccount, issueLink } from './accounts';

const MAILS_PER_ADDRESS_PER_MINUTE = 3;
const UNSENT_KEPT_MILLISECONDS = 24 * 3_600_000;

interface LinkRequest {
  email: string;
  /** The path of the page that holds the form. */
  page: string;
  /** Present for a sign-up. Without it, an address that has no account gets no mail. */
  name?: Omit<Applicant, 'email'>;
}

const ENGLISH = {
  'mail.signUpSubject': 'Finish signing up',
  'mail.signUp': 'To choose your password, open:',
  'mail.resetSubject': 'Choose a new password',
  'mail.reset': 'You have an account with us. To choose a new password, open:',
  'mail.linkLife': 'The link works once, for {minutes} minutes. If you did not ask for it, ignore this mail.',
};

const printMail: SendMail = async ({ to, subject, text }) => console.log(`Mail to ${to}: ${subject}\n${text}`);

/** Signing up and resetting a password end alike: in a mailed link to a form that sets the password. */
export function createLinkSender(site: OpenedSite, resources: Resources, options: MembersConfig) {
  const limit = resources.createLimit('member mails', MAILS_PER_ADDRESS_PER_MINUTE);
  const send = options.printMail ? printMail : (resources.sendMail as SendMail);
  const origin = site.config.publicUrl ? new URL(site.config.publicUrl).origin : '';

  // The mail holds none of the visitor's words, since it may be going to a stranger.
  // Its link is made at the last moment, so that no token is stored, and a late mail still has its full time.
  async function mailLink({ recipient, details }: Delivery, database: Database) {
    const email = recipient as string;
    const { page, name }: Omit<LinkRequest, 'email'> = JSON.parse(details as string);
    const account = await findAccount(database, email);
    const applicant = account ?? (name && { email, ...name });
    if (!applicant) return;
    const token = await issueLink(database, applicant, Date.now() + options.linkMinutes * 60_000);
    const file = (await findPage(site, page)) ?? site.firstPage;
    const { text } = hostTextFor(languageOfPage(await readText(file)), site.config, ENGLISH);
    await send({
      to: [email],
      subject: oneLine(text(account ? 'mail.resetSubject' : 'mail.signUpSubject')),
      text: [
        text(account ? 'mail.reset' : 'mail.signUp'),
        origin + page + LINK_FRAGMENT + token,
        text('mail.linkLife').replaceAll('{minutes}', `${options.linkMinutes}`),
      ].join('\n\n'),
    });
  }

  const wake = startOutbox(
    { name: 'member-link', keptMilliseconds: UNSENT_KEPT_MILLISECONDS, deliver: mailLink },
    resources,
  );

  return async ({ email, page, name }: LinkRequest): Promise<void> => {
    if (!(await findPage(site, page))) throw new Refusal(400, 'page: is not a page of this site');
    await limit(email);
    // Every request is queued alike, or the reply's timing and status would tell who is registered.
    const details = JSON.stringify({ page: new URL(page, 'http://site.invalid').pathname, name });
    await queueDelivery(await resources.database.open(), { channel: 'member-link', recipient: email, details });
    setImmediate(wake);
  };
}
