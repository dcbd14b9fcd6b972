import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { Refusal } from './refusal';

const LARGEST_BODY_BYTES = 100_000;

export const smallBody = bodyLimit({
  maxSize: LARGEST_BODY_BYTES,
  onError: (context) => context.json({ error: `The body is over ${LARGEST_BODY_BYTES} bytes` }, 413),
});

/** A parameter whose value is JSON. */
export const jsonText = <Schema extends z.ZodType>(schema: Schema) =>
  z
    .string()
    .transform((text, context) => {
      try {
        return JSON.parse(text) as unknown;
      } catch {
        context.addIssue({ code: 'custom', message: 'is not JSON' });
        return z.NEVER;
      }
    })
    .pipe(schema as z.ZodType<z.output<Schema>>);

/** Refuses with a 400 that names each part at fault. */
export function checked<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  throw new Refusal(400, error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '));
}
