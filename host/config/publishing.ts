import { z } from 'zod';

export const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

/** What is published, and at which addresses. */
export const publishingKeys = {
  /** For a static host that adds the slash to `/about` whatever files it holds. */
  trailingSlash: z.boolean().optional(),
  redirects: z
    .array(
      z.strictObject({
        from: z.string(),
        to: z.string(),
        status: z.literal(REDIRECT_STATUSES, `expected ${REDIRECT_STATUSES.join(', ')}, with no quotes`).optional(),
      }),
    )
    .optional(),
  /** Patterns as in `.gitignore`. */
  exclude: z.array(z.string().min(1)).optional(),
  /** Markup for the end of every page's head and body. */
  inject: z.strictObject({ head: z.string().optional(), body: z.string().optional() }).optional(),
  /** New text by the old text whose place it takes. */
  replace: z
    .record(z.string(), z.string())
    .refine((texts) => Object.keys(texts).every((old) => old.trim()), 'the text to replace cannot be blank')
    .optional(),
};
