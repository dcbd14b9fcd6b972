import type { z } from 'zod';
import { InputError } from '../../errors';
import { readJsonFile } from '../../text/json-file';

const ISSUES_SHOWN = 5;

/** Validates an input that is given either as itself or as the path of a JSON file. */
export async function readInput<T>(input: string | object, schema: z.ZodType<T>, kind: string): Promise<T> {
  const isPath = typeof input === 'string';
  const { data, error } = schema.safeParse(isPath ? await readJsonFile(input, kind) : input);
  if (!error) return data;
  const issues = error.issues
    .slice(0, ISSUES_SHOWN)
    .map(({ path, message }) => (path.length ? `${path.join(' > ')}: ${message}` : message));
  throw new InputError(`Invalid ${kind}${isPath ? ` in ${input}` : ''}: ${issues.join('; ')}`);
}
