import { z } from 'zod';

export const videoKeys = {
  video: z
    .strictObject({
      dailymotionPlayerId: z.string().regex(/^\w+$/, 'must be a player ID, such as x1abc').optional(),
    })
    .optional(),
};
