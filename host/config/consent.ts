import { z } from 'zod';

export const consentKeys = {
  consent: z.enum(['notice', 'opt-in']).optional(),
};
