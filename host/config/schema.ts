import { z } from 'zod';
import type { Settings } from '../../core/types';
import { apps, services, widgets } from '../../generated/catalog';
import { calendarKeys } from './calendar';
import { consentKeys } from './consent';
import { formBrowserKeys, formHostKeys } from './forms';
import { listingsKeys } from './listings';
import { membersKeys } from './members';
import { placesKeys } from './places';
import { publishingKeys } from './publishing';
import { pushKeys } from './push';
import { serverKeys } from './server';
import { telemetryKeys } from './telemetry';
import { videoKeys } from './video';
import { vitalsKeys } from './vitals';

const widgetNames = [...new Set([...widgets, ...apps, ...services].map(({ name }) => name))];
const stringsByKey = z.record(z.string(), z.string());

/** The keys that are written into every page, for anyone to read. */
const browserKeys = {
  renderer: z.enum(['auto', 'react', 'lite']).optional(),
  ...consentKeys,
  ...videoKeys,
  ...placesKeys,
  ...telemetryKeys,
  ...vitalsKeys,
  ...formBrowserKeys,
  logLevel: z.enum(['trace', 'debug', 'info', 'warn', 'error']).optional(),
  strings: z.record(z.string().toLowerCase(), stringsByKey).optional(),
  disabledWidgets: z.array(z.enum(widgetNames)).optional(),
  parameters: z.record(z.string(), z.unknown()).optional(),
  commonProps: z.record(z.string(), z.unknown()).optional(),
} satisfies { [Key in keyof Settings]: z.ZodType<Settings[Key]> };

/** The keys that never leave the host. */
const hostKeys = {
  defaultLanguage: z.string().optional(),
  optimize: z.boolean().optional(),
  ...serverKeys,
  ...publishingKeys,
  ...formHostKeys,
  ...membersKeys,
  ...pushKeys,
  ...calendarKeys,
  ...listingsKeys,
};

export const configSchema = z
  .strictObject({ ...browserKeys, ...hostKeys })
  .refine(({ inbox, mail }) => mail || !inbox.email, {
    path: ['inbox', 'email'],
    error: 'needs the mail key, which names the SMTP server',
  })
  .refine(({ inbox, mail }) => mail || !inbox.autoReply, {
    path: ['inbox', 'autoReply'],
    error: 'needs the mail key, which names the SMTP server',
  })
  .refine(({ members, mail, publicUrl }) => !members || members.printMail || (mail && publicUrl), {
    path: ['members'],
    error: 'needs the mail and publicUrl keys to send its links, or printMail to try it out',
  });

export type Config = z.infer<typeof configSchema>;
export type MailConfig = NonNullable<Config['mail']>;
export type MembersConfig = NonNullable<Config['members']>;
export type PushConfig = NonNullable<Config['push']>;

export function browserSettings(config: Config): Settings {
  const shared = Object.entries(config).filter(([key]) => key in browserKeys);
  // Pages learn that these are on, and nothing of how they are set up.
  const switches = { ...(config.members && { members: true }), ...(config.push && { push: true }) };
  return { ...Object.fromEntries(shared), ...switches, exported: true };
}
