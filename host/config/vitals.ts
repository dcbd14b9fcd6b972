import { z } from 'zod';
import { webAddress } from './fields';

export const vitalsKeys = {
  vitals: z
    .strictObject(
      {
        sampleRate: z.number().min(0).max(1).optional(),
        host: webAddress.optional(),
        endpoint: z
          .union([z.string().startsWith('/'), webAddress, z.literal(false)], 'give a path, a web address or false')
          .optional(),
        keepVisits: z.int().min(1).max(2_000_000).optional(),
        reportsPerMinute: z.int().positive().optional(),
      },
      {
        error: ({ code }) => (code === 'invalid_type' ? 'expected an object, such as { "sampleRate": 1 }' : undefined),
      },
    )
    .refine(({ host, endpoint }) => !host || endpoint === undefined, 'give host or endpoint, not both')
    .optional(),
};
