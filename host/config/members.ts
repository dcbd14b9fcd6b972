import { z } from 'zod';

export const membersKeys = {
  members: z
    .strictObject({
      sessionDays: z.number().positive().max(400).default(30),
      linkMinutes: z.number().positive().default(60),
      attemptsPerMinute: z.int().positive().default(10),
      /** For trying it out: mail goes to the host's log, where anyone who reads it can take over an account. */
      printMail: z.boolean().default(false),
    })
    .optional(),
};
