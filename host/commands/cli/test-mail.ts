import { Command } from 'commander';
import { isEmailAddress } from '../../../adapters/platform/forms';
import { findConfigFile, readConfig } from '../../config/read';
import { readSecrets, secretsInEnvironment } from '../../config/secrets';
import { InputError } from '../../errors';
import { createMailer } from '../../mail/mailer';
import { configOption } from './options';

export const testMailCommand = new Command('test-mail')
  .description("Send a mail with the config's settings, to see that they work")
  .argument('[site]', "the site's folder or zip, if the config is there")
  .option('--to <address>', 'the recipient (default: those in inbox.email)')
  .addOption(configOption)
  .option('--secrets <file>', "a site's secrets file (default: the environment)")
  .action(async (site: string | undefined, options: { to?: string; config?: string; secrets?: string }) => {
    const { openSite } = await import('../../site/site');
    const { mail, inbox } = site
      ? (await openSite({ site, config: options.config })).config
      : await readConfig(options.config ?? findConfigFile('.'));
    if (!mail) throw new InputError('No config with a mail key was found; name the site, or the file with --config');
    const to = options.to === undefined ? inbox.email : [options.to];
    if (!to?.every(isEmailAddress)) throw new InputError('Give an email address with --to, or in inbox.email');

    const text = `This is a test from Porchlight. Mail from ${mail.from} reaches you through ${mail.host}.`;
    const secrets = options.secrets ? await readSecrets(options.secrets) : secretsInEnvironment;
    await createMailer(
      mail,
      secrets,
    )({ to, subject: 'Test mail from your website', text }).catch(({ message }) => {
      throw new InputError(`Sending through ${mail.host}:${mail.port} failed: ${message}`);
    });
    console.log(`${mail.host} took the mail for ${to.join(', ')}`);
  });
