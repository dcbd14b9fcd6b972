import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { z } from 'zod';

export const listingsKeys = {
  /** Of the collections' CSV files that start with no byte order mark. */
  csvEncoding: z
    .string()
    .refine(normalizeEncoding, 'expected an encoding such as windows-1252, windows-1250 or shift_jis')
    .default('utf-8'),
};
