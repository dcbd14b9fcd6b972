import { readFile } from 'node:fs/promises';
import { parseEnv } from 'node:util';
import { InputError } from '../errors';
import { decodeText } from '../text/encoding';

export const SECRET_NAMES = [
  'PORCHLIGHT_SMTP_PASSWORD',
  'PORCHLIGHT_SMTP_CLIENT_SECRET',
  'PORCHLIGHT_SMTP_REFRESH_TOKEN',
  'PORCHLIGHT_CAPTCHA_SECRET',
  'PORCHLIGHT_CAPTCHA_INVISIBLE_SECRET',
  'PORCHLIGHT_WEBHOOK_SECRET',
] as const;

/** One site's: from the environment when it is served alone, and from a file of its own among others. */
export type Secrets = { [Name in (typeof SECRET_NAMES)[number]]?: string };

export const secretsInEnvironment = process.env as Secrets;

/** Reads lines of `NAME=value`. An error quotes none of them, since a broken line may be a secret. */
export async function readSecrets(file: string): Promise<Secrets> {
  const bytes = await readFile(file).catch(({ code }) => {
    throw new InputError(`Cannot read the secrets file ${file} (${code})`);
  });
  const secrets: Secrets = {};
  // Line by line, since Node's parser runs a line that it cannot read into the next.
  for (const [index, line] of decodeText(bytes)
    .split(/\r\n?|\n/)
    .entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const where = `${file}, line ${index + 1}`;
    const parsed = parseEnv(line.trim()) as Secrets;
    const name = SECRET_NAMES.find((known) => known in parsed);
    if (!name) throw new InputError(`${where}: expected NAME=value, where the names are ${SECRET_NAMES.join(', ')}`);
    if (/^[^=]*=\s*[^"'\s]*#/.test(line)) throw new InputError(`${where}: put a value that holds # in quotes`);
    secrets[name] = parsed[name];
  }
  return secrets;
}
