import { z } from 'zod';
import { webAddress } from './fields';

export const pushKeys = {
  push: z
    .strictObject({
      /** Whom a push service can write to about the sender. */
      contact: z.url({ protocol: /^(https|mailto)$/, error: 'expected a mailto: or https: address' }),
      /** Origins to send to, besides those of the browsers' makers. */
      extraServices: z.array(webAddress.transform((url) => new URL(url).origin)).default([]),
      changesPerMinute: z.int().positive().default(10),
    })
    .optional(),
};
