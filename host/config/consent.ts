import { z } from 'zod';

export const consentKeys = {
  consent: z.enum(['notice', 'opt-in']).optional(),
  consentExempt: z
    .array(
      z
        .string()
        .toLowerCase()
        .regex(/^[a-z\d-]+(\.[a-z\d-]+)*$/, 'expected a host name, such as example.com'),
    )
    .optional(),
};
