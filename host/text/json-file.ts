import { readFile } from 'node:fs/promises';
import { InputError } from '../errors';
import { decodeText } from './encoding';

/** `kind` says what the file is for, should it be missing. */
export async function readJsonFile(file: string, kind: string): Promise<unknown> {
  try {
    return JSON.parse(decodeText(await readFile(file)));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      code ? `Cannot read the ${kind} file ${file} (${code})` : `${file} is not valid JSON: ${message}`,
    );
  }
}
